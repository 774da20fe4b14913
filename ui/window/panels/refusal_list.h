#pragma once

#include "core/base/refusal.h"
#include "ui/window/widgets/plain_views.h"

namespace regwatch::ui {

class LiveFeed;

/// The latest requests that the server refused, newest first. It asks for them only while it is on screen.
class RefusalList : public PlainTable {
    Q_OBJECT

public:
    explicit RefusalList(const LiveFeed* feed);

signals:
    void registerChosen(const QByteArray& name);

private:
    enum Column : uint8_t { TimeColumn, SenderColumn, RequestColumn, RegisterColumn, CauseColumn };

    void refresh();
    void fill(const QList<Refusal>& refusals);

    const LiveFeed* feed_;
    std::unique_ptr<QObject> fetch_; ///< the context of the call under way
    QList<Refusal> refusals_;
    /// The server's count of refusals when the list was fetched, with its uptime to show a restart.
    qint64 shownCount_ = 0;
    Duration shownAt_{};
};

} // namespace regwatch::ui
