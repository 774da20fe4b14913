#include "ui/models/live_feed.h"

#include "core/base/backoff.h"

#include <QTimer>

#include <algorithm>

namespace regwatch::ui {
namespace {

// A write must show within 100 ms. Each page wakes the window twice, so pages come as seldom as that allows:
// sooner only while they are large, since those take longer to fetch.
constexpr Duration rowInterval = 60ms;
constexpr Duration largePageInterval = 25ms;
constexpr qsizetype largePage = 100;
constexpr Duration eventInterval = 200ms;
constexpr Duration statusInterval = 1s;
constexpr Duration hiddenInterval = 5s;
constexpr Duration longPoll = 20s;
constexpr Duration statusTimeout = 5s; // a hung server or a dead connection sends no error
constexpr int eventsPerPage = 1000;

void fireOnce(QTimer& timer, Duration delay)
{
    timer.setSingleShot(true);
    timer.setTimerType(Qt::PreciseTimer);
    timer.start(std::chrono::ceil<std::chrono::milliseconds>(delay));
}

/// Small enough to be dealt with inside a frame. A page also costs a pass over the whole table, so a huge
/// table takes larger ones.
int rowsPerPage(qsizetype tableSize)
{
    return int(std::clamp<qsizetype>(tableSize / 100, 2000, 5000));
}

} // namespace

/// One kind of request, of which at most one is in flight.
struct LiveFeed::Stream {
    QTimer timer;
    bool inFlight = false;
    bool caughtUp = false; ///< at least once in this attempt

    void askAfter(Duration delay)
    {
        if (!inFlight)
            fireOnce(timer, delay);
    }
};

/// One attempt to follow the source. An error ends it and cancels its other long polls, which might otherwise
/// wait on dead connections.
struct LiveFeed::Attempt : QObject {
    using QObject::QObject;

    Stream rows;
    Stream events;
    Stream status;
    QTimer watchdog;
    std::optional<Time> burstBegan; ///< while one page of rows follows another at once
};

Time LiveFeed::steadyNow()
{
    return Time(std::chrono::floor<Duration>(std::chrono::steady_clock::now().time_since_epoch()));
}

LiveFeed::LiveFeed(QObject* parent, Clock clock) : QObject(parent), clock_(std::move(clock)) {}

void LiveFeed::setSource(Source* source)
{
    source_ = source;
    startAttempt({});
    setPaused(false);
    rowCursor_.clear();
    eventCursor_.clear();
    status_ = {.role = Role::Anyone};
    state_ = ConnectionState::Connecting;
    connectionError_.reset();
    lastAnswer_.reset();
    failures_ = 0;
    rows_.clear();
    emit sourceChanged();
    emit stateChanged();
}

std::optional<WallTime> LiveFeed::staleSince() const
{
    if (!isOffline() || !lastAnswer_)
        return std::nullopt;
    return toWallTime(*lastAnswer_);
}

MissingCounts LiveFeed::missing() const
{
    // Only the rows say which of the missing are muted, but only the status is always whole and current.
    MissingCounts counts = rows_.missing();
    if (status_.mutes.isEmpty() || isPaused())
        counts.unmuted = std::max<qint64>(0, status_.missing - counts.muted);
    return counts;
}

void LiveFeed::retryNow()
{
    if (isOffline())
        startAttempt({});
}

void LiveFeed::setPaused(bool paused)
{
    if (paused == isPaused())
        return;
    pausedAt_ = paused ? std::optional(now()) : std::nullopt;
    catchUp();
    emit pausedChanged(paused);
}

void LiveFeed::setVisible(bool visible)
{
    if (std::exchange(visible_, visible) != visible && visible)
        catchUp();
}

Time LiveFeed::now() const
{
    if (pausedAt_)
        return *pausedAt_;
    return isOffline() && lastAnswer_ ? *lastAnswer_ : clock_();
}

WallTime LiveFeed::toWallTime(Time time) const
{
    return wallNow() + (time - clock_());
}

void LiveFeed::startAttempt(Duration delay)
{
    if (attempt_) {
        // It is deleted later, since one of its callbacks may be running, and must not fire meanwhile.
        for (QTimer* timer :
             {&attempt_->rows.timer, &attempt_->events.timer, &attempt_->status.timer, &attempt_->watchdog})
            timer->stop();
        attempt_->deleteLater();
    }
    attempt_ = new Attempt(this);
    connect(&attempt_->rows.timer, &QTimer::timeout, this, &LiveFeed::fetchRows);
    connect(&attempt_->events.timer, &QTimer::timeout, this, &LiveFeed::fetchEvents);
    connect(&attempt_->status.timer, &QTimer::timeout, this, &LiveFeed::fetchStatus);
    connect(&attempt_->watchdog, &QTimer::timeout, this,
            [this] { goOffline(Error(tr("The server does not answer."), Error::Kind::Unavailable)); });
    attempt_->status.askAfter(delay);
}

template <typename T>
Then<T> LiveFeed::receiver(Stream& stream, Duration (LiveFeed::*take)(const T&))
{
    stream.inFlight = true;
    return [this, &stream, take, attempt = attempt_](const Result<T>& result) {
        if (attempt != attempt_)
            return;
        stream.inFlight = false;
        if (!result) {
            goOffline(result.error());
            return;
        }
        // A page that arrives during a pause is dropped: its cursor asks for the same again.
        if (isPaused() && &stream != &attempt->status)
            return;
        if (!isOffline())
            lastAnswer_ = clock_();
        const Duration delay = (this->*take)(*result);
        if (attempt == attempt_) { // a slot may have changed the source
            stream.askAfter(delay);
            goLiveIfCaughtUp();
        }
    };
}

void LiveFeed::fetchRows()
{
    if (!source_ || isPaused())
        return;
    const RowQuery query{.since = rowCursor_,
                         .wait = attempt_->rows.caughtUp ? longPoll : Duration::zero(),
                         .limit = rowsPerPage(rows_.size())};
    source_->fetchRows(query, attempt_, receiver(attempt_->rows, &LiveFeed::takeRows));
}

void LiveFeed::fetchEvents()
{
    if (!source_ || isPaused())
        return;
    const EventQuery query{.since = eventCursor_,
                           .wait = attempt_->events.caughtUp ? longPoll : Duration::zero(),
                           .limit = eventsPerPage,
                           .newest = eventCursor_.isEmpty()};
    source_->fetchEvents(query, attempt_, receiver(attempt_->events, &LiveFeed::takeEvents));
}

void LiveFeed::fetchStatus()
{
    if (!source_)
        return;
    fireOnce(attempt_->watchdog, statusTimeout);
    source_->fetchStatus(attempt_, receiver(attempt_->status, &LiveFeed::takeStatus));
}

Duration LiveFeed::takeRows(const RowPage& page)
{
    rowCursor_ = page.cursor;
    attempt_->rows.caughtUp |= !page.more;
    const Time burstBegan = attempt_->burstBegan.value_or(steadyNow());
    const bool isLarge = attempt_->burstBegan || page.rows.size() >= largePage;
    attempt_->burstBegan = page.more ? std::optional(burstBegan) : std::nullopt;
    isPageCostly_ = false;
    rows_.apply(page, clock_());
    if (page.more)
        return {};
    const Duration interval = isLarge && !isPageCostly_ ? largePageInterval : rowInterval;
    // The interval counts from the first of these pages, so that a write made meanwhile is not delayed twice.
    return visible_ ? std::max(Duration::zero(), burstBegan + interval - steadyNow()) : hiddenInterval;
}

Duration LiveFeed::takeEvents(const EventPage& page)
{
    eventCursor_ = page.cursor;
    attempt_->events.caughtUp = true;
    if (page.gap || !page.events.isEmpty())
        emit eventsArrived(page);
    if (page.events.size() >= eventsPerPage)
        return {};
    return visible_ ? eventInterval : hiddenInterval;
}

Duration LiveFeed::takeStatus(const Status& status)
{
    attempt_->watchdog.stop();
    if (!std::exchange(attempt_->status.caughtUp, true))
        catchUp();

    const bool sameMutes = std::ranges::equal(status.mutes, status_.mutes, {}, &Mute::branch, &Mute::branch);
    status_ = status;
    if (!sameMutes) {
        Mutes mutes;
        for (const Mute& mute : status.mutes)
            mutes.add(view(mute.branch), never); // the server says when it has ended
        rows_.setMutes(std::move(mutes));
    }
    emit statusChanged(status_);
    return statusInterval;
}

void LiveFeed::catchUp()
{
    if (!attempt_ || !attempt_->status.caughtUp)
        return;
    attempt_->rows.askAfter({});
    attempt_->events.askAfter({});
}

void LiveFeed::goOffline(const Error& error)
{
    startAttempt(backOff(++failures_, 250ms, 5s));
    const bool isNewError = !connectionError_ || connectionError_->message() != error.message();
    state_ = ConnectionState::Offline;
    connectionError_ = error;
    if (isNewError)
        emit stateChanged();
}

void LiveFeed::goLiveIfCaughtUp()
{
    const bool caughtUp = isPaused() || (attempt_->rows.caughtUp && attempt_->events.caughtUp);
    if (isLive() || !caughtUp)
        return;
    state_ = ConnectionState::Live;
    connectionError_.reset();
    lastAnswer_ = clock_();
    failures_ = 0;
    emit stateChanged();
}

} // namespace regwatch::ui
