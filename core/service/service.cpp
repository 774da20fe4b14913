#include "core/service/service.h"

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
    store_->open(*this, [this, ready = std::move(ready)](const std::optional<Error>& error) {
        if (!error) {
            metrics_.start(now(), registry_.counts());
            open_ = true;
            ticker_.start(1s);
            sweeper_.start();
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
    log_.summarise();
    store_->close(std::move(done));
}

Status Service::status() const
{
    const Moment moment = now();
    const Registry::Counts& counts = registry_.counts();
    Status status;
    metrics_.describe(status, moment, counts);
    status.grace = registry_.policy().grace;
    status.inGrace = counts.inGrace;
    status.missing = counts.missing;
    status.flapping = counts.flapping;
    status.storedBytes = qint64(registry_.storedBytes());
    status.incidents = qint64(incidents_->table().openCount());
    status.unacknowledged = qint64(incidents_->table().unacknowledgedCount());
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

std::pair<Trouble, QString> Service::trouble() const
{
    // Devices try again only at their next refresh, so a shortage counts as over when none was refused for a
    // while.
    constexpr int windowsThatShortageLasts = 30;
    if (const QString problem = store_->problem(); !problem.isEmpty() && !store_->refusesWrites())
        return {Trouble::StoreFailed, problem};
    if (lastFull_ != Time() &&
        now().time < lastFull_ + windowsThatShortageLasts * registry_.policy().alertWindow)
        return {Trouble::MemoryFull, {}};
    return {};
}

void Service::read(std::span<const std::string> names, Access access, WhenReady ready)
{
    metrics_.countReads(std::max<qint64>(std::ssize(names), 1));
    log_.read(names);
    store_->whenCurrent([this, names, access, ready = std::move(ready)](const std::optional<Error>& error) {
        if (error) {
            ready(error);
            return;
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
    });
}

void Service::apply(const Command& command, Moment now, const Continuation& then)
{
    Outcome outcome = registry_.apply(command, now);
    incidents_->follow(command, outcome, now.wall);
    if (outcome.refusal && outcome.refusal->kind() == Error::Kind::Full && command.is(Command::Kind::Write))
        lastFull_ = now.time;
    if (events_.last() == 0)
        events_.restart(registry_.revisions().lastEvent()); // the first Resume has given the feed its start
    for (const Event& event : outcome.events)
        events_.append(event, now.wall, registry_.policy().maxBytes);
    metrics_.count(command, outcome);
    heap_.count(command);
    if (open_) // not while a shared store replays what other servers did before this one started
        log_.applied(command, outcome, registry_);
    sweeper_.arm();
    emit applied(command, outcome);
    if (command.is(Command::Kind::Notify))
        emit alerted();
    if (then)
        then(outcome);
}

void Service::replace(Registry registry)
{
    heap_.count(registry_.entries().bytes() + registry.entries().bytes());
    registry_ = std::move(registry);
    incidents_.emplace(registry_);
    events_.restart(registry_.revisions().lastEvent());
    for (Waiters& waiting : waiters_)
        waiting.wakeAll();
    sweeper_.arm();
    emit replaced();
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
    log_.summarise();
    events_.trim(options_.retention, moment.wall, store_->lastSavedEvent());
    heap_.tick();
}

} // namespace regwatch
