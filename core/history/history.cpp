#include "core/history/history.h"

#include "core/history/archive_thread.h"
#include "core/history/removals.h"

#include <QPointer>

namespace regwatch {
namespace {

constexpr Duration passInterval = 1s;
/// With a thousand observations in a slice, this lets the history take 50,000 a second.
constexpr auto slicePause = 20ms;
constexpr Duration saveInterval = 55s;
constexpr Duration retryInterval = 15s;
constexpr size_t backlogThatSlowsPasses = 3000;
constexpr size_t longestBacklog = 500'000;
/// Fewer may be a large fleet that arrives.
constexpr int slowPassesThatAreTrouble = 3;
constexpr int mostOpenQueries = 64;

} // namespace

History::History(Service& service, const HistoryOptions& options)
    : service_(service), options_(options), recorder_(service.registry(), options)
{
    if (!options.enabled)
        return;
    archive_ = std::make_unique<history::ArchiveThread>(options, std::bind_front(&History::fail, this));
    connect(&service, &Service::applied, this, &History::follow);
    connect(&service, &Service::replaced, this, [this] {
        missedUntil_ = service_.registry().time();
        if (stage_ == Stage::Recording)
            interrupt({});
    });
    timer_.setSingleShot(true);
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.callOnTimeout(this, &History::step);
}

History::~History() = default;

void History::follow(const Command& command, const Outcome& outcome)
{
    history::Observations& pending = recorder_.pending();
    if (command.is(Action::Kind::Remove) && !outcome.refusal) {
        // A name that is no longer listed gets no event, from which a lost erasure could be made up.
        const bool hasUnlisted = outcome.count < std::ssize(command.items);
        for (const Command::Item& item : command.items) {
            if (hasUnlisted && unsavedErasures_.size() < longestBacklog)
                unsavedErasures_.emplace(item.name);
            if (stage_ != Stage::Interrupted)
                pending.erased.emplace_back(item.name);
        }
        if (hasUnlisted && stage_ == Stage::Recording) {
            nextSave_ = {};
            timer_.start(0);
        }
    }
    if (stage_ == Stage::Interrupted)
        return;
    recorder_.follow(command, outcome);
    if (stage_ == Stage::Starting) {
        if (pending.count() > 0)
            beforeStart_.push_back(recorder_.take());
    } else if (!pending.erased.empty() || pending.count() > backlogThatSlowsPasses) {
        handOver(recorder_.take());
    }
}

void History::start(std::function<void()> done, std::optional<history::Past> past)
{
    if (!archive_)
        return done();
    if (past)
        past->observations.toWall = toWall();
    timer_.start(0);
    open(std::move(done), std::move(past));
}

void History::open(std::function<void()> done, std::optional<history::Past> past)
{
    nextSave_ = never;
    archive_->open(service_.now().wall, std::move(past),
                   [this, done = std::move(done)](const Result<history::Resumption>& opened) {
                       const auto retryLater = [this, done] {
                           nextSave_ = service_.now().time + retryInterval;
                           done();
                       };
                       if (!opened)
                           return retryLater();
                       history::readRemovals(
                           service_, opened->head.lastEvent,
                           [=, self = QPointer(this)](const Result<std::vector<std::string>>& removed) {
                               if (self)
                                   removed ? self->resume(*opened, *removed, done) : retryLater();
                           });
                   });
}

void History::resume(const history::Resumption& opened, std::vector<std::string> removed,
                     const std::function<void()>& done)
{
    const history::Head& head = opened.head;
    const Time now = service_.now().time;
    nextSave_ = now + retryInterval;
    if (!std::exchange(hasCharts_, true))
        service_.resumeCharts(opened.charts);
    const bool isStart = std::exchange(stage_, Stage::Recording) == Stage::Starting;
    if (!isStart) {
        missedUntil_ = now;
        removed.insert(removed.end(), unsavedErasures_.begin(), unsavedErasures_.end());
    }
    for (history::Observations& observations : std::exchange(beforeStart_, {})) {
        if (std::tie(observations.time, observations.revision) > std::tie(head.time, head.revision))
            handOver(std::move(observations));
    }
    recorder_.restart(head.sampledUpTo, head.time);
    recorder_.pending().erased = std::move(removed);
    // From wherever the history stood. Whether devices were up since then is not known.
    if (missedUntil_ > head.time)
        recorder_.pending().marks.push_back({history::Mark::Kind::Blind, {}, Time(), missedUntil_});
    handOver(recorder_.take());
    // What the store has replayed is saved at once, since it is not replayed twice. After a failure the save
    // waits its turn: an empty one could succeed on a full disk, and end the incident.
    isStart ? save(done) : done();
}

void History::step()
{
    const Moment now = service_.now();
    if (stage_ != Stage::Recording) {
        if (now.time >= nextSave_ && backlog_ == 0)
            open([] {});
        return timer_.start(slicePause * (stage_ == Stage::Starting ? 1 : 50));
    }
    if (backlog_ < backlogThatSlowsPasses &&
        (recorder_.isInPass() || now.time >= passBegan_ + passInterval)) {
        if (!recorder_.isInPass())
            passBegan_ = now.time;
        if (recorder_.scan(now.time, toWall()))
            judgeLoad(now.time);
    }
    if (now.time >= nextSave_)
        save({});
    else if (recorder_.pending().count() > 0)
        handOver(recorder_.take());
    timer_.start(std::max(slicePause, std::chrono::ceil<std::chrono::milliseconds>(
                                          recorder_.isInPass() ? 0s : passBegan_ + passInterval - now.time)));
}

/// At the end of each pass.
void History::judgeLoad(Time now)
{
    const bool wasStalled = service_.registry().blindSpots().between(passBegan_, now) != nullptr;
    slowPasses_ = now - passBegan_ > 2 * passInterval && !wasStalled ? slowPasses_ + 1 : 0;
    if (slowPasses_ == 1)
        slowSince_ = passBegan_;
    if (slowPasses_ > 1)
        recorder_.pending().marks.push_back({history::Mark::Kind::Thinned, {}, slowSince_, now});
    if (slowPasses_ >= slowPassesThatAreTrouble)
        reportThinning(Message::tr("more registers change than it can record each second"));
    else if (recorder_.takeOverflow())
        reportThinning(Message::tr("names that were written only once have used up their share"));
    else if (now > thinnedUntil_)
        service_.setTrouble(Trouble::HistoryThinned, {}, {});
}

void History::reportThinning(const QString& cause)
{
    thinnedUntil_ = service_.now().time + 1min;
    service_.setTrouble(Trouble::HistoryThinned, {}, cause);
}

void History::flush(std::function<void()> done)
{
    if (!archive_)
        return done();
    if (stage_ != Stage::Recording) // if it was only overloaded, what it has can still be saved
        return archive_->save(service_.now().wall, service_.charts(SIZE_MAX),
                              [done](const auto&) { done(); });
    for (int passes = recorder_.isInPass() ? 2 : 1; passes > 0;) {
        passes -= recorder_.scan(service_.now().time, toWall());
        archive_->record(stamped(recorder_.take()), {});
    }
    passBegan_ = service_.now().time;
    save(std::move(done), SIZE_MAX);
}

void History::copy(Then<std::shared_ptr<QFile>> then)
{
    if (!archive_)
        return then(std::shared_ptr<QFile>());
    if (stage_ == Stage::Recording)
        handOver(recorder_.take());
    archive_->copy(service_.now().wall, std::move(then));
}

void History::handOver(history::Observations observations)
{
    const size_t count = observations.count();
    backlog_ += count;
    archive_->record(stamped(std::move(observations)), [this, count](const auto&) { backlog_ -= count; });
    if (backlog_ > longestBacklog) {
        reportThinning(Message::tr("more registers come and go than it can record"));
        interrupt({});
    }
}

void History::save(std::function<void()> done, size_t mostConfinedCharts)
{
    nextSave_ = service_.now().time + saveInterval;
    handOver(recorder_.take());
    archive_->save(service_.now().wall, service_.charts(mostConfinedCharts),
                   [this, done = std::move(done),
                    erasures = std::exchange(unsavedErasures_, {})](const Result<QString>& notice) {
                       if (notice)
                           report(*notice);
                       else
                           unsavedErasures_.insert(erasures.begin(), erasures.end());
                       if (done)
                           done();
                   });
}

history::Observations History::stamped(history::Observations observations)
{
    observations.toWall = toWall();
    observations.handedOver = service_.now().time;
    return observations;
}

/// It follows only when the wall clock is set, so that lengths stay exact.
Duration History::toWall()
{
    const Moment now = service_.now();
    const Duration difference = now.wall.time_since_epoch() - now.time.time_since_epoch();
    if (!toWall_ || std::chrono::abs(difference - *toWall_) > 100ms)
        toWall_ = difference;
    return *toWall_;
}

void History::interrupt(Duration pause)
{
    if (std::exchange(stage_, Stage::Interrupted) != Stage::Interrupted)
        nextSave_ = service_.now().time + pause;
    beforeStart_ = {};
    recorder_.take();
}

void History::fail(const Error& error)
{
    interrupt(retryInterval);
    report(error.message());
}

void History::report(const QString& problem)
{
    if (std::exchange(problem_, problem) != problem && !problem.isEmpty())
        qCWarning(serverLog, "History failed: %s", qUtf8Printable(problem));
    service_.setTrouble(Trouble::HistoryFailed, {}, problem);
}

template <typename T, typename Query>
void History::answer(const Query& query, Then<T> then)
{
    if (!archive_)
        return then(Error(Message::tr("this server keeps no history: it runs with --history off"),
                          Error::Kind::Invalid));
    if (openQueries_ == mostOpenQueries)
        return then(Error(Message::tr("the history is busy; try again later"), Error::Kind::Unavailable));
    const WallTime now(service_.now().time.time_since_epoch() + toWall());
    if (stage_ == Stage::Recording)
        handOver(recorder_.take());
    ++openQueries_;
    archive_->call<T>([query, now](history::Archive& archive) { return archive.read(query, now); },
                      [this, then = std::move(then)](const Result<T>& result) {
                          --openQueries_;
                          then(result);
                      });
}

void History::read(const HistoryQuery& query, Then<RegisterHistory> then)
{
    answer(query, std::move(then));
}

void History::read(const AvailabilityQuery& query, Then<Availability> then)
{
    answer(query, std::move(then));
}

} // namespace regwatch
