#pragma once

#include "core/source/source.h"
#include "ui/models/row_store.h"

#include <QPointer>

#include <optional>

namespace regwatch::ui {

/// Keeps the window's copy of rows, events and status in step with a Source, and reconnects by itself.
class LiveFeed : public QObject {
    Q_OBJECT

public:
    enum class ConnectionState : uint8_t {
        Connecting, ///< no source, or its first snapshot is not complete
        Live,
        Offline, ///< what is shown is stale; see connectionError() and staleSince()
    };
    Q_ENUM(ConnectionState)

    using Clock = std::function<Time()>;
    static Time steadyNow();

    explicit LiveFeed(QObject* parent = nullptr, Clock clock = &steadyNow);

    /// Forgets everything and starts over. The source is not owned, and may be null.
    void setSource(Source* source);
    Source* source() const { return source_; }

    const RowStore& rows() const { return rows_; }
    /// The latest status, about a second old at most. Before the first, its role is Role::Anyone.
    const Status& status() const { return status_; }
    bool hasStatus() const { return status_.role != Role::Anyone; }
    bool isMuted(const QByteArray& name) const { return rows_.isMuted(name); }
    /// Use this for any figure that raises the alarm, in place of Status::missing.
    MissingCounts missing() const;

    ConnectionState state() const { return state_; }
    bool isLive() const { return state_ == ConnectionState::Live; }
    bool isOffline() const { return state_ == ConnectionState::Offline; }
    /// Why it is offline.
    const std::optional<Error>& connectionError() const { return connectionError_; }
    /// While offline, when the server last answered; nothing if it never did.
    std::optional<WallTime> staleSince() const;
    void retryNow();

    /// A pause stops rows, events and now(). Status keeps coming, so that alerts do.
    void setPaused(bool paused);
    bool isPaused() const { return pausedAt_.has_value(); }
    /// While nobody sees the window, rows and events come only every few seconds.
    void setVisible(bool visible);
    /// Call it while a page of rows is delivered that costs much to show: the next one then comes later.
    void noteCostlyPage() { isPageCostly_ = true; }

    /// The time that the view shows. It stands still during a pause and while offline.
    Time now() const;
    bool isClockRunning() const { return !isPaused() && !isOffline(); }
    WallTime toWallTime(Time time) const;

signals:
    /// Everything from the previous source is gone. stateChanged() follows.
    void sourceChanged();
    void stateChanged();
    void pausedChanged(bool paused);
    void statusChanged(const regwatch::Status& status);

    void eventsArrived(const regwatch::EventPage& page);

private:
    struct Stream;
    struct Attempt;

    void startAttempt(Duration delay);
    template <typename T>
    Then<T> receiver(Stream& stream, Duration (LiveFeed::*take)(const T&));
    void fetchRows();
    void fetchEvents();
    void fetchStatus();
    // Each of these returns how long to wait before asking again.
    Duration takeRows(const RowPage& page);
    Duration takeEvents(const EventPage& page);
    Duration takeStatus(const Status& status);
    void catchUp();
    void goOffline(const Error& error);
    void goLiveIfCaughtUp();

    Clock clock_;
    QPointer<Source> source_;
    Attempt* attempt_ = nullptr;
    RowStore rows_;
    Status status_{.role = Role::Anyone};

    QByteArray rowCursor_;
    QByteArray eventCursor_;
    ConnectionState state_ = ConnectionState::Connecting;
    std::optional<Error> connectionError_;
    std::optional<Time> lastAnswer_;
    std::optional<Time> pausedAt_;
    int failures_ = 0; ///< in a row
    bool visible_ = true;
    bool isPageCostly_ = false;
};

} // namespace regwatch::ui
