#include "ui/models/live_feed.h"

#include "core/base/names.h"
#include "core/base/text.h"

#include <QTimer>

#include <algorithm>

namespace regwatch::ui {
namespace {

constexpr Duration rowPace = 60ms; // leaves 40 ms to fetch and paint a write
constexpr Duration eventPace = 200ms;
constexpr Duration statusPace = 1s;
constexpr Duration hiddenPace = 5s;
constexpr Duration longPoll = 20s;
constexpr Duration patience = 5s; // for a status: a hung server or a dead link sends no error
constexpr Duration firstRetry = 250ms;
constexpr Duration slowestRetry = 5s;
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
    return int(std::clamp<qsizetype>(tableSize / 100, 2000, 10'000));
}

} // namespace

/// One kind of request, of which at most one is in flight.
struct LiveFeed::Stream {
    QTimer timer;
    bool inFlight = false;
    bool caughtUp = false; ///< at least once in this session

    void askAfter(Duration delay)
    {
        if (!inFlight)
            fireOnce(timer, delay);
    }
};

/// One attempt to follow the source. An error ends it, and with it the long polls on a link that may be dead.
struct LiveFeed::Session : QObject {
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
    startSession({});
    setPaused(false);
    rowCursor_.clear();
    eventCursor_.clear();
    status_ = {.role = Role::Anyone};
    hasStatus_ = false;
    link_ = Link::Connecting;
    linkError_.reset();
    lastAnswer_.reset();
    retryDelay_ = {};
    rows_.clear();
    emit sourceChanged();
    emit linkChanged(link_);
}

bool LiveFeed::isMuted(const QByteArray& name) const
{
    return std::ranges::any_of(status_.mutes,
                               [&](const Mute& mute) { return isInBranch(view(name), view(mute.branch)); });
}

std::optional<WallTime> LiveFeed::staleSince() const
{
    if (link_ != Link::Lost || !lastAnswer_)
        return std::nullopt;
    return toWallTime(*lastAnswer_);
}

void LiveFeed::retryNow()
{
    if (link_ == Link::Lost)
        startSession({});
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
    return link_ == Link::Lost && lastAnswer_ ? *lastAnswer_ : clock_();
}

WallTime LiveFeed::toWallTime(Time time) const
{
    return wallNow() + (time - clock_());
}

void LiveFeed::startSession(Duration delay)
{
    if (session_) {
        // One of its callbacks may be running.
        for (QTimer* timer :
             {&session_->rows.timer, &session_->events.timer, &session_->status.timer, &session_->watchdog})
            timer->stop();
        session_->deleteLater();
    }
    session_ = new Session(this);
    connect(&session_->rows.timer, &QTimer::timeout, this, &LiveFeed::fetchRows);
    connect(&session_->events.timer, &QTimer::timeout, this, &LiveFeed::fetchEvents);
    connect(&session_->status.timer, &QTimer::timeout, this, &LiveFeed::fetchStatus);
    connect(&session_->watchdog, &QTimer::timeout, this,
            [this] { lose(Error(tr("The server does not answer."), Error::Kind::Unavailable)); });
    session_->status.askAfter(delay);
}

template <typename T>
Then<T> LiveFeed::receiver(Stream& stream, Duration (LiveFeed::*take)(const T&))
{
    stream.inFlight = true;
    return [this, &stream, take, session = session_](const Result<T>& result) {
        if (session != session_)
            return;
        stream.inFlight = false;
        if (!result) {
            lose(result.error());
            return;
        }
        // A page that arrives during a pause is dropped: its cursor asks for the same again.
        if (isPaused() && &stream != &session->status)
            return;
        if (link_ != Link::Lost)
            lastAnswer_ = clock_();
        const Duration delay = (this->*take)(*result);
        if (session == session_) { // whoever was told may have changed the source
            stream.askAfter(delay);
            updateLink();
        }
    };
}

void LiveFeed::fetchRows()
{
    if (!source_ || isPaused())
        return;
    const RowQuery query{.since = rowCursor_,
                         .wait = session_->rows.caughtUp ? longPoll : Duration::zero(),
                         .limit = rowsPerPage(rows_.size())};
    source_->fetchRows(query, session_, receiver(session_->rows, &LiveFeed::takeRows));
}

void LiveFeed::fetchEvents()
{
    if (!source_ || isPaused())
        return;
    const EventQuery query{.since = eventCursor_,
                           .wait = session_->events.caughtUp ? longPoll : Duration::zero(),
                           .limit = eventsPerPage,
                           .newest = eventCursor_.isEmpty()};
    source_->fetchEvents(query, session_, receiver(session_->events, &LiveFeed::takeEvents));
}

void LiveFeed::fetchStatus()
{
    if (!source_)
        return;
    fireOnce(session_->watchdog, patience);
    source_->fetchStatus(session_, receiver(session_->status, &LiveFeed::takeStatus));
}

Duration LiveFeed::takeRows(const RowPage& page)
{
    rowCursor_ = page.cursor;
    session_->rows.caughtUp |= !page.more;
    const Time burstBegan = session_->burstBegan.value_or(steadyNow());
    session_->burstBegan = page.more ? std::optional(burstBegan) : std::nullopt;
    rows_.apply(page, clock_());
    if (page.more)
        return {};
    // Counted from the first of these pages: a write may have been waiting since then.
    return visible_ ? std::max(Duration::zero(), burstBegan + rowPace - steadyNow()) : hiddenPace;
}

Duration LiveFeed::takeEvents(const EventPage& page)
{
    eventCursor_ = page.cursor;
    session_->events.caughtUp = true;
    if (page.gap || !page.events.isEmpty())
        emit eventsArrived(page);
    if (page.events.size() >= eventsPerPage)
        return {};
    return visible_ ? eventPace : hiddenPace;
}

Duration LiveFeed::takeStatus(const Status& status)
{
    session_->watchdog.stop();
    if (!std::exchange(session_->status.caughtUp, true))
        catchUp();

    const bool sameMutes = std::ranges::equal(status.mutes, status_.mutes, {}, &Mute::branch, &Mute::branch);
    status_ = status;
    hasStatus_ = true;
    if (!sameMutes)
        emit mutesChanged();
    emit statusChanged(status_);
    return statusPace;
}

void LiveFeed::catchUp()
{
    if (!session_ || !session_->status.caughtUp)
        return;
    session_->rows.askAfter({});
    session_->events.askAfter({});
}

void LiveFeed::lose(const Error& error)
{
    retryDelay_ = std::clamp(2 * retryDelay_, firstRetry, slowestRetry);
    startSession(retryDelay_);
    const bool isNews = !linkError_ || linkError_->message() != error.message();
    link_ = Link::Lost;
    linkError_ = error;
    if (isNews)
        emit linkChanged(link_);
}

void LiveFeed::updateLink()
{
    const bool inStep = isPaused() || (session_->rows.caughtUp && session_->events.caughtUp);
    if (link_ == Link::Live || !inStep)
        return;
    link_ = Link::Live;
    linkError_.reset();
    lastAnswer_ = clock_();
    retryDelay_ = {};
    emit linkChanged(link_);
}

} // namespace regwatch::ui
