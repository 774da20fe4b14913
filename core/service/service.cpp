#include "core/service/service.h"

#include "core/service/batch_runner.h"

#include <cstdio>
#include <numeric>

namespace regwatch {

Service::Service(std::unique_ptr<Store> store, const ServiceOptions& options)
    : options_(options), store_(std::move(store))
{
    connect(this, &Service::applied, this, &Service::wakePolls);
    ticker_.setTimerType(Qt::PreciseTimer);
    ticker_.callOnTimeout(this, &Service::tick);
}

Service::~Service() = default;

void Service::open(WhenReady ready)
{
    registry_.follow(branchViews_.branches());
    store_->open(*this, [this, ready = std::move(ready)](const std::optional<Error>& error) {
        if (!error) {
            startMetrics();
            branchViews_.start();
            if (!store_->lastSavedEvent())
                events_.limitTo(options_.policy.maxBytes);
            open_ = true;
            ticker_.start(1s);
            sweeper_.start();
            finishCommittedBatches(*this);
        }
        ready(error);
    });
}

void Service::endPolls()
{
    for (Waiters& waiting : waiters_)
        waiting.close();
}

void Service::close(WhenReady done)
{
    sweeper_.stop();
    ticker_.stop();
    metrics_.stop(now(), registry_.counts());
    branchViews_.stop();
    log_.summarise();
    store_->close(std::move(done));
}

Status Service::status() const
{
    const Moment moment = now();
    Status status;
    metrics_.describe(status, moment, registry_.counts());
    status.grace = registry_.policy().grace;
    status.refusedByStatus = refusals_.countsByStatus();
    status.refused = std::reduce(status.refusedByStatus.cbegin(), status.refusedByStatus.cend());
    status.storedBytes = qint64(registry_.storedBytes());
    std::tie(status.incidents, status.unacknowledged) = incidents_->table().openAndUnacknowledgedWithin({});
    status.incidentsRevision = incidents_->table().revision();
    status.writeLag = store_->writeLag();
    status.storeProblem = store_->problem();
    for (const Waiters& waiting : waiters_)
        status.pollers += qint64(waiting.clients());
    for (const auto& [branch, end] : registry_.mutes().ends()) {
        if (moment.time < end)
            status.mutes.append({toBytes(branch), end - moment.time});
    }
    return status;
}

Charts Service::charts(size_t mostConfined)
{
    Charts charts = metrics_.charts();
    charts.confined = branchViews_.charts(mostConfined);
    return charts;
}

void Service::resumeCharts(const Charts& earlier)
{
    metrics_.resume(earlier);
    branchViews_.resume(earlier.confined);
}

Service::Troubles Service::troubles() const
{
    Troubles troubles = troubles_;
    if (const QString problem = store_->problem(); !problem.isEmpty() && !store_->refusesWrites())
        troubles[{Trouble::StoreFailed, {}}] = problem;
    if (shortage_.lasts(now().time)) // the alert has its own words for --max-memory
        troubles[{Trouble::MemoryFull, {}}] =
            shortage_.limit() == MemoryShortage::Limit::System ? shortage_.cause() : QString();
    return troubles;
}

void Service::setTrouble(Trouble trouble, const QByteArray& subject, const QString& cause)
{
    if (cause.isEmpty())
        troubles_.erase({trouble, subject});
    else
        troubles_[{trouble, subject}] = cause;
}

void Service::submit(const Command& command, Continuation then)
{
    emit submitting();
    if (headroom_.allows(command, registry_))
        return store_->submit(command, std::move(then));
    shortage_.noteRefusal(MemoryShortage::Limit::System,
                          Message::tr("the system has no more memory for the server"), now().time);
    if (then)
        then({shortOfMemory(), command.items});
}

void Service::read(std::span<const std::string> names, Access access, WhenReady ready,
                   std::string_view branch)
{
    metrics_.countReads(std::max<qint64>(std::ssize(names), 1));
    for (const std::string& name : names)
        branchViews_.countRead(name);
    if (names.empty())
        branchViews_.countRead(branch);
    log_.read(names);
    store_->whenCurrent([this, names, access, ready = std::move(ready)](const std::optional<Error>& error) {
        error ? ready(error) : reap(names, access, ready);
    });
}

void Service::reap(std::span<const std::string> names, Access access, const WhenReady& ready)
{
    if (names.size() > limits::registersAtOnce) {
        const auto rest = [=, this] { reap(names.subspan(limits::registersAtOnce), access, ready); };
        return reap(names.first(limits::registersAtOnce), access,
                    [=, this](const auto&) { QTimer::singleShot(0, this, rest); });
    }
    const Time time = now().time;
    Command command{access == Access::Slide ? Command::Kind::Read : Command::Kind::Reap};
    for (const std::string& name : names) {
        const Slot slot = registry_.entries().find(name);
        if (slot != noSlot && registry_.concerns(command, slot, time))
            command.items.push_back({name});
    }
    if (command.items.empty())
        ready({});
    else // a store that takes no writes can still be read, and nothing overdue is ever served
        submit(command, [ready](const Outcome&) { ready({}); });
}

void Service::apply(const Command& command, Moment now, const Continuation& then)
{
    const Outcome outcome = applyWhole(command, now);
    if (then)
        then(outcome);
}

/// Headroom has checked that the memory is there. If it runs out anyway, the registry holds half a command,
/// which cannot be undone. The store holds all of it or none, so the server exits and restarts from there.
Outcome Service::applyWhole(const Command& command, Moment now)
try {
    Outcome outcome = registry_.apply(command, now);
    incidents_->follow(command, outcome, now.wall);
    if (outcome.refusal && outcome.refusal->kind() == Error::Kind::Full &&
        (command.is(Command::Kind::Write) || command.is(Command::Kind::CommitBatch)))
        shortage_.noteRefusal(MemoryShortage::Limit::MaxMemory, outcome.refusal->message(), now.time);
    if (events_.last() == 0)
        events_.restart(registry_.revisions().lastEvent()); // the first Resume has given the feed its start
    for (const Event& event : outcome.events)
        events_.append(event, now.wall, registry_.policy().maxBytes);
    metrics_.count(command, outcome);
    branchViews_.count(command, outcome);
    heap_.count(command);
    if (open_) // not while a shared store replays what other servers did before this one started
        log_.applied(command, outcome, registry_);
    sweeper_.arm();
    emit applied(command, outcome);
    if (command.is(Command::Kind::Notify))
        emit alerted();
    if (command.is(Command::Kind::Configure) && !outcome.refusal)
        emit configured();
    if (ByteReader in(outcome.nextPart); !in.atEnd()) {
        Command part = decodeCommand(in);
        part.isAdmitted = true;
        applyWhole(part, now);
    }
    return outcome;
} catch (const std::bad_alloc&) {
    std::fputs("regwatch: out of memory in the middle of a change; stopping\n", stderr);
    std::_Exit(EXIT_FAILURE);
}

void Service::replace(Registry registry)
{
    heap_.count(registry_.entries().bytes() + registry.entries().bytes());
    registry_ = std::move(registry);
    registry_.follow(branchViews_.branches());
    incidents_.emplace(registry_);
    events_.restart(registry_.revisions().lastEvent());
    for (Waiters& waiting : waiters_)
        waiting.wakeAll();
    sweeper_.arm();
    emit replaced();
    emit configured();
}

void Service::wakePolls(const Command&, const Outcome& outcome)
{
    if (waiters(Topic::Values).size() > 0) {
        for (const Command::Item* item : outcome.changed)
            waiters(Topic::Values).wake(item->name);
    }
    for (const Command::Item* item : outcome.requested)
        waiters(Topic::Requests).wake(item->name);
    if (!outcome.events.empty())
        waiters(Topic::Events).wakeAll();
    if (std::exchange(rowsWokenAt_, registry_.revisions().current()) != registry_.revisions().current())
        waiters(Topic::Rows).wakeAll();
}

void Service::tick()
{
    const Moment moment = now();
    metrics_.tick(moment, registry_.counts());
    branchViews_.tick();
    log_.tick();
    headroom_.forget();
    shortage_.tick(moment.time);
    if (store_->leads())
        adoptAbandonedBatches(*this);
    events_.trim(options_.retention, moment.wall, store_->lastSavedEvent());
    heap_.tick();
}

} // namespace regwatch
