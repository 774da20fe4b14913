#pragma once

#include "ui/window/widgets/plain_views.h"

namespace regwatch::ui {

class LiveFeed;

/// The server's recent alerts in full, newest first.
class AlertList : public PlainTable {
    Q_OBJECT

public:
    explicit AlertList(const LiveFeed* feed);

private:
    void refresh();

    const LiveFeed* feed_;
    QByteArray newestId_;
};

} // namespace regwatch::ui
