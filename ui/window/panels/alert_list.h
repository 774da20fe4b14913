#pragma once

#include <QTreeWidget>

namespace regwatch::ui {

class LiveFeed;

/// The server's recent alerts in full, newest first.
class AlertList : public QTreeWidget {
    Q_OBJECT

public:
    explicit AlertList(const LiveFeed* feed);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();

    const LiveFeed* feed_;
    QByteArray newestId_;
};

} // namespace regwatch::ui
