#pragma once

#include "core/base/refusal.h"

#include <QTreeWidget>

namespace regwatch::ui {

class LiveFeed;

/// The latest requests that the server refused, newest first. It asks for them only while it is on screen.
class RefusalList : public QTreeWidget {
    Q_OBJECT

public:
    explicit RefusalList(const LiveFeed* feed);

signals:
    void registerChosen(const QByteArray& name);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    enum Column : uint8_t { TimeColumn, SenderColumn, RequestColumn, RegisterColumn, CauseColumn };

    void refresh();
    void fill(const QList<Refusal>& refusals);

    const LiveFeed* feed_;
    std::unique_ptr<QObject> fetch_; ///< the context of the call under way
    /// The server's count of refusals when the list was fetched, with its uptime to show a restart.
    qint64 shownCount_ = 0;
    Duration shownAt_{};
};

} // namespace regwatch::ui
