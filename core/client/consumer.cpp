#include "core/client/watch.h"

#include <list>
#include <map>

namespace regwatch::client {

class Consumer::Private {
public:
    Private(Consumer* owner, Connection& connection)
        : owner(owner), monitor(ConnectionMonitor::of(connection)),
          requester(*monitor, [this] { return nextRequests(); })
    {
        requester.setLongestBackOff(100ms); // nothing is retried, so there is no reason to hold up the next
    }

    Watch& addWatch()
    {
        return watches.emplace_back(*monitor, [this](const auto& changes) { deliver(changes); });
    }

    void deliver(const std::vector<Watch::Change>& changes)
    {
        for (const Watch::Change& change : changes) {
            // A slot may have called forget().
            if (std::ranges::none_of(watches, [&](const Watch& watch) { return watch.covers(change.name); }))
                continue;
            if (change.kind == Watch::Change::Kind::Appeared)
                emit owner->appeared(change.name);
            if (change.kind != Watch::Change::Kind::Absent)
                emit owner->changed(change.name, change.reading.value, change.reading.metadata);
            else
                emit owner->absent(change.name);
        }
        if (std::ranges::all_of(watches, &Watch::isAnswered) && std::exchange(readyPending, false))
            emit owner->ready();
    }

    std::optional<RequestLoop::Step> nextRequests()
    {
        QStringList names;
        std::string members;
        while (!requests.empty() && members.size() < batchBytes) {
            const auto request = requests.extract(requests.begin());
            names += request.key();
            members += (members.empty() ? "" : ",") + request.mapped();
        }
        if (names.isEmpty())
            return std::nullopt;
        const auto finish = [this, names](bool accepted) {
            for (const QString& name : names)
                emit owner->requestFinished(name, accepted);
        };
        return RequestLoop::Step{{.method = "PUT",
                                  .path = "/consumer",
                                  .body = registersBody(members),
                                  .timeout = monitor->timeout},
                                 [finish](std::string_view) { finish(true); },
                                 [finish](const Error&) { finish(false); }};
    }

    Consumer* const owner;
    const std::shared_ptr<ConnectionMonitor> monitor;
    std::list<Watch> watches; ///< never shrinks, since slots may call back while one of them is signalling
    bool readyPending = false;
    std::map<QString, std::string> requests;
    RequestLoop requester;
};

Consumer::Consumer(Connection& connection, QObject* parent)
    : QObject(parent), d_(std::make_unique<Private>(this, connection))
{
}

Consumer::~Consumer() = default;

bool Consumer::consume(const QString& name)
{
    return consume(QStringList{name});
}

bool Consumer::consume(const QStringList& names)
{
    return d_->monitor->attempt([&] {
        std::ranges::for_each(names, checkedName);
        for (const QString& name : names) {
            if (std::ranges::any_of(d_->watches, [&](const Watch& watch) { return watch.isNamed(name); }))
                continue;
            const auto withRoom = std::ranges::find_if(d_->watches, &Watch::hasRoom);
            (withRoom == d_->watches.end() ? d_->addWatch() : *withRoom).add(name);
            d_->readyPending = true;
        }
    });
}

void Consumer::consumeAll(const QString& prefix)
{
    Watch& first = d_->watches.empty() ? d_->addWatch() : d_->watches.front();
    first.followBranch(prefix);
    for (Watch& other : d_->watches) {
        if (&other != &first)
            first.absorb(other);
    }
    d_->readyPending = true;
}

void Consumer::forget(const QString& name)
{
    for (Watch& watch : d_->watches)
        watch.remove(name);
}

std::optional<Reading> Consumer::reading(const QString& name) const
{
    const auto found =
        std::ranges::find_if(d_->watches, [&](const Watch& watch) { return watch.covers(name); });
    return found == d_->watches.end() ? std::nullopt : found->reading(name);
}

bool Consumer::request(const QString& name, const Json& value)
{
    return d_->monitor->attempt([&] {
        d_->requests.insert_or_assign(name, encodeRegister(name, value));
        d_->requester.wake();
    });
}

} // namespace regwatch::client
