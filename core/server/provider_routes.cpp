#include "core/base/limits.h"
#include "core/json/json_writer.h"
#include "core/server/device_body.h"
#include "core/server/routes.h"
#include "core/service/service.h"

namespace regwatch {
namespace {

constexpr size_t takenBytesPerReply = 4 * limits::MiB; // the rest stays pending for the next poll

/// GET /provider: takes the pending change requests of its names, or waits for one.
class ProviderPoll : public LongPoll {
public:
    ProviderPoll(Service& service, const Query& query, http::Reply reply)
        : LongPoll(service.waiters(Service::Topic::Requests), query.names(), routes::waitOf(query)),
          service_(service), reply_(std::move(reply))
    {
    }

    void attempt() override
    {
        const std::vector<std::string> pending = pendingNames();
        if (pending.empty() && !isOver()) {
            wait();
        } else if (pending.empty() || !reply_.confirmOpen()) {
            answer({});
        } else {
            service_.submit(Command::onNames(Command::Kind::TakeRequest, pending),
                            [self = keep(this)](const Outcome& outcome) { self->deliver(outcome); });
        }
    }

private:
    std::vector<std::string> pendingNames() const
    {
        const Registry& registry = service_.registry();
        std::vector<std::string> pending;
        size_t bytes = 0;
        const auto consider = [&](Slot slot) {
            if (slot == noSlot || registry.entries().extras(slot).request.empty())
                return;
            pending.emplace_back(registry.entries()[slot].name());
            bytes += EntryTable::entryOverhead + pending.back().size() +
                     registry.entries().extras(slot).request.size();
        };
        const std::set<Slot>& all = registry.pendingRequests();
        for (auto slot = all.begin(); names().empty() && slot != all.end() && bytes < takenBytesPerReply;
             ++slot)
            consider(*slot);
        for (auto name = names().begin(); !all.empty() && name != names().end() && bytes < takenBytesPerReply;
             ++name)
            consider(registry.entries().find(*name));
        return pending;
    }

    void deliver(const Outcome& outcome)
    {
        if (outcome.refusal) {
            reply_.send(*outcome.refusal);
        } else if (outcome.taken.empty()) { // they had lapsed, or a poller on another server was first
            attempt();
        } else if (reply_.confirmOpen()) {
            answer(outcome.taken);
        } else {
            Command giveBack{Command::Kind::ReturnRequest};
            for (const auto& [name, value] : outcome.taken)
                giveBack.items.push_back({name, value});
            service_.submit(giveBack);
            answer({});
        }
    }

    void answer(const std::vector<Outcome::TakenRequest>& requests) const
    {
        std::string body;
        JsonWriter writer(body);
        writer.beginObject().key("registers").beginObject();
        for (const auto& [name, value] : requests)
            writer.key(name).beginObject().key("value").raw(value).endObject();
        writer.endObject().endObject();
        reply_.send(200, http::jsonType, body);
    }

    Service& service_;
    http::Reply reply_;
};

} // namespace

void routes::putProvider(Service& service, const http::Request& request, const http::Reply& reply)
{
    JsonReader reader(request.body);
    submitAndReply(service, parseDeviceBody(Command::Kind::Write, reader), reply, 204);
}

void routes::getProvider(Service& service, const http::Request& request, const http::Reply& reply)
{
    const auto poll = std::make_shared<ProviderPoll>(service, Query(request.head.query), reply);
    endOnHangUp(reply, poll);
    whenCurrent(service, reply, [poll] { poll->attempt(); });
}

void routes::deleteProvider(Service& service, const http::Request& request, const http::Reply& reply)
{
    const std::vector<std::string> names = Query(request.head.query).names();
    if (names.empty())
        throw Error(Message::tr("a name is required, as in /provider?name=temperature"));
    submitAndReply(service, Command::onNames(Command::Kind::Withdraw, names), reply, 204);
}

} // namespace regwatch
