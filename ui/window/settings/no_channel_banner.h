#pragma once

#include "ui/window/widgets/banner.h"

namespace regwatch::ui {

class Session;

/// Says that alerts reach nobody, for as long as the server has neither a channel nor a --webhook.
class NoChannelBanner : public Banner {
    Q_OBJECT

public:
    explicit NoChannelBanner(Session* session);

private:
    void refresh();

    Session* session_;
    QToolButton* setUp_;
    bool isDismissed_ = false;
};

} // namespace regwatch::ui
