#include "core/base/limits.h"
#include "core/json/json_writer.h"
#include "core/server/device_body.h"
#include "core/server/large_requests.h"
#include "core/server/routes.h"
#include "core/service/batch_runner.h"
#include "core/service/service.h"

namespace regwatch {
namespace {

constexpr size_t takenBytesPerReply = 4 * limits::MiB; // the rest stays pending for the next poll

/// GET /provider: takes the pending change requests of its names, or waits for one.
class ProviderPoll : public LongPoll {
public:
    ProviderPoll(Service& service, routes::NamedQuery& named, http::Reply reply)
        : LongPoll(service.waiters(Service::Topic::Requests), std::move(named.names),
                   routes::waitOf(named.query), view(named.branch)),
          service_(service), reply_(std::move(reply)), charge_(std::move(named.charge))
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
    bool hasChanged() const override { return !pendingNames().empty(); }

    std::vector<std::string> pendingNames() const
    {
        const Registry& registry = service_.registry();
        std::vector<std::string> pending;
        size_t bytes = 0;
        const auto consider = [&](Slot slot) {
            if (slot == noSlot || registry.entries().extras(slot).request.empty() ||
                !isInBranch(registry.entries()[slot].name(), branch()))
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
    http::Charge charge_;
};

/// Firmware that can only send a GET tries this, and must not be told that all is well.
Error writeByGet()
{
    return Error(
        Message::tr(
            "GET /provider takes change requests and writes nothing. Send PUT or POST /provider with %1; "
            "a device that can only send a GET needs /ping/NAME?value=1")
            .arg(R"({"registers":{"NAME":{"value":1}}})"));
}

} // namespace

void routes::putProvider(Service& service, const http::Request& request, const http::Reply& reply)
{
    submitDeviceBody(service, Command::Kind::Write, request, reply, 204);
}

void routes::getProvider(Service& service, const http::Request& request, const http::Reply& reply)
{
    withNamedQuery(service, request, reply, [&service, reply](NamedQuery& named) {
        if (named.query.value("value"))
            return reply.send(writeByGet(), named.names);
        const auto poll = std::make_shared<ProviderPoll>(service, named, reply);
        endOnHangUp(reply, poll);
        whenCurrent(service, reply, [poll] { poll->attempt(); });
    });
}

void routes::deleteProvider(Service& service, const http::Request& request, const http::Reply& reply)
{
    withNamedQuery(service, request, reply, [&service, reply, by = request.token.name](NamedQuery& named) {
        if (named.names.empty())
            throw Error(Message::tr("a name is required, as in /provider?name=temperature"));
        Command command = Command::onNames(Command::Kind::Withdraw, named.names);
        command.by = view(by);
        if (command.items.size() <= limits::registersAtOnce)
            submitAndReply(service, command, reply, 204, named.charge);
        else
            submitAndReply(service, splitIntoParts(command), namesOf(command.items), reply, 204,
                           named.charge);
    });
}

} // namespace regwatch
