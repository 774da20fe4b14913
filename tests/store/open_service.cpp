#include "tests/store/open_service.h"

#include "core/http/status.h"
#include "core/protocol/events.h"
#include "core/service/event_reader.h"
#include "core/store/open_store.h"

#include <QDeadlineTimer>
#include <QEventLoop>

namespace regwatch::test {
namespace {

/// Calls `start`, and waits for the answer.
QString answerTo(const std::function<void(WhenReady)>& start)
{
    std::optional<QString> answer;
    start([&answer](const std::optional<Error>& error) {
        answer = error ? QString::number(http::statusOf(*error)) + ' ' + error->message() : QString();
    });
    if (!eventually([&] { return answer.has_value(); }))
        qFatal("The store never answered");
    return *answer;
}

} // namespace

bool eventually(const std::function<bool()>& condition)
{
    QTimer poll; // wakes the loop for conditions that no event announces
    poll.start(10ms);
    for (const QDeadlineTimer deadline(storePatienceMs); !condition();) {
        if (deadline.hasExpired())
            return false;
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    return true;
}

QStringList describeRegistry(const Registry& registry)
{
    QStringList lines{QString::number(registry.revisions().lastEvent())};
    const EntryTable& entries = registry.entries();
    for (Slot slot = 0; slot < entries.end(); ++slot) {
        const Entry& entry = entries[slot];
        if (entry.isVacant())
            continue;
        lines << QStringList{QString::number(slot),
                             toString(entry.name()),
                             toString(entry.value()),
                             entries.metadata(entry),
                             QString::number(int(entry.state)),
                             QString::number(entry.missing),
                             QString::number(entry.deadline.time_since_epoch().count()),
                             toString(entries.extras(slot).request),
                             toString(entries.extras(slot).held)}
                     .join('|');
    }
    return lines;
}

OpenService::OpenService(std::unique_ptr<Store> store, const ServiceOptions& options,
                         const std::function<void(Service&)>& beforeOpening)
    : service(std::move(store), options)
{
    QLoggingCategory::setFilterRules("regwatch=false");
    if (beforeOpening)
        beforeOpening(service);
    openError_ = answerTo([this](WhenReady ready) { service.open(std::move(ready)); });
}

OpenService::OpenService(const QString& address, const ServiceOptions& options)
    : OpenService(createStore(address), options)
{
}

QString OpenService::close()
{
    return answerTo([this](WhenReady done) { service.close(std::move(done)); });
}

QString OpenService::run(const Command& command)
{
    return answerTo([&](const WhenReady& done) {
        service.submit(command, [done](const Outcome& outcome) { done(outcome.refusal); });
    });
}

QString OpenService::write(std::string_view name, std::string_view value, Duration ttl)
{
    return run(Command::Kind::Write, {name, value, {}, ttl});
}

QString OpenService::writeMany(const std::string& prefix, int count, std::string_view value)
{
    std::vector<std::string> names(count);
    Command command{Command::Kind::Write};
    for (int index = 0; index < count; ++index)
        command.items.push_back({names[index] = prefix + std::to_string(index), value, {}, 1h});
    return run(command);
}

QString OpenService::read(const std::string& name)
{
    QString error = answerTo(
        [&](WhenReady ready) { service.read({&name, 1}, Service::Access::Slide, std::move(ready)); });
    if (!error.isEmpty())
        return error;
    const EntryTable& entries = service.registry().entries();
    const Slot slot = entries.find(name);
    const Time now = service.now().time;
    return slot != noSlot && entries[slot].isLiveAt(now) ? toString(entries.shownValue(slot, now)) : "absent";
}

QStringList OpenService::state()
{
    const QString error =
        answerTo([this](WhenReady ready) { service.store().whenCurrent(std::move(ready)); });
    return error.isEmpty() ? describeRegistry(service.registry()) : QStringList(error);
}

EventPage OpenService::events(const EventQuery& query)
{
    EventPage page;
    const QString error = answerTo([&](const WhenReady& done) {
        readEvents(service, query, [&page, done](const Result<EventPage>& result) {
            if (result)
                page = *result;
            done(result ? std::nullopt : std::optional(result.error()));
        });
    });
    return error.isEmpty() ? page : EventPage{{{.name = error.toUtf8()}}};
}

QString OpenService::feed(const QByteArray& since)
{
    const EventPage page = events({.since = since});
    QStringList parts(page.gap ? 1 : 0, "gap");
    for (const Event& event : page.events)
        parts << toString(nameOf(event.type)) + ' ' + event.name;
    return parts.join(", ");
}

bool OpenService::savesEvents() const
{
    return eventually([this] { return service.store().lastSavedEvent() >= service.events().last(); });
}

} // namespace regwatch::test
