#include "core/base/names.h"
#include "core/protocol/actions.h"
#include "core/protocol/incidents.h"
#include "core/protocol/paging.h"
#include "core/protocol/rows.h"
#include "core/protocol/stats.h"
#include "core/server/large_requests.h"
#include "core/server/routes.h"
#include "core/server/sliced_body.h"
#include "core/service/action_runner.h"
#include "core/service/row_reader.h"
#include "core/service/service.h"
#include "core/text/timestamp.h"

namespace regwatch {
namespace {

class MissingListing : public SlicedBody {
public:
    MissingListing(const Service& service, std::string_view branch) : service_(service), branch_(branch)
    {
        writer_.beginObject().key("missing").beginArray();
    }

    bool fill() override
    {
        const Registry& registry = service_.registry();
        const Moment now = service_.now();
        for (; next_ < registry.entries().end(); ++next_) {
            if (isSliceFull())
                return false;
            const Entry& entry = registry.entries()[next_];
            if (!entry.missing || !isInBranch(entry.name(), branch_))
                continue;
            writer_.beginObject().key("name").string(entry.name()).key("value").raw(entry.value());
            if (const QByteArray& metadata = registry.entries().metadata(entry); !metadata.isEmpty())
                writer_.key("metadata").raw(view(metadata));
            writer_.key("last_seen").string(formatTimestamp(now.wall - (now.time - entry.updated)));
            writer_.key("expired").string(
                formatTimestamp(now.wall - (now.time - registry.entries().silentSince(next_))));
            if (const QByteArray& refusal = registry.entries().extras(next_).refusal; !refusal.isEmpty())
                writer_.key("refusal").string(view(refusal));
            writer_.key("flapping").boolean(entry.flapping);
            writer_.key("muted").boolean(registry.mutes().covers(entry.name(), now.time)).endObject();
        }
        writer_.endArray().endObject();
        return true;
    }

private:
    const Service& service_;
    std::string branch_;
    JsonWriter writer_{text()};
    Slot next_ = 0;
};

/// In a body of short names, each takes many times its length.
constexpr size_t actionBytesPerBodyByte = 8;

Action readAction(Action::Kind kind, std::string_view body, const http::Token& token)
{
    Action action = parseAction(kind, body);
    action.by = token.name;
    if (action.branch)
        action.branch = token.narrow(*action.branch);
    if (!specOf(kind).has(ActionSpec::OnIncident)) {
        for (const QByteArray& name : std::as_const(action.names))
            token.check(view(name));
    }
    return action;
}

} // namespace

void routes::getRows(Service& service, const http::Request& request, const http::Reply& reply)
{
    RowQuery query = parseRowQuery(Query(request.head.query));
    query.branch = request.token.narrow(query.branch);
    query.within = request.token.branch;
    endOnHangUp(reply, readRows(service, query, replyWith<RowPage>(reply, encodeRowPage)));
}

void routes::getMissing(Service& service, const http::Request& request, const http::Reply& reply)
{
    const QByteArray branch = request.token.narrow(parsePrefix(Query(request.head.query)));
    const auto listing = std::make_shared<MissingListing>(service, view(branch));
    whenCurrent(service, reply, [listing, reply] { SlicedBody::send(listing, reply, http::jsonType); });
}

void routes::getIncidents(Service& service, const http::Request& request, const http::Reply& reply)
{
    IncidentQuery query = parseIncidentQuery(Query(request.head.query), service.now().wall);
    query.branch = request.token.narrow(query.branch);
    query.within = request.token.branch;
    whenCurrent(service, reply, [&service, query, reply] {
        reply.send(200, http::jsonType, encodeIncidentPage(service.incidents().table().list(query)));
    });
}

void routes::getStats(const StatusReader& read, Service& service, const http::Request& request,
                      const http::Reply& reply)
{
    reply.send(200, http::jsonType, encodeStatus(statusFor(request, service, read)));
}

void routes::getChartSamples(Service& service, const http::Request& request, const http::Reply& reply)
{
    const Span span = parseSpan(Query(request.head.query).value("span").value_or(""));
    reply.send(200, http::jsonType,
               encodeChartSamples(request.token.isConfined()
                                      ? service.branchViews().chartSamples(span, request.token.branch)
                                      : service.chartSamples(span)));
}

void routes::postAction(Service& service, Action::Kind kind, const http::Request& request,
                        const http::Reply& reply)
{
    const auto body = std::make_shared<Body>(request);
    const auto text = body->textIfSmall();
    const http::Charge charge =
        reserve(reply, actionBytesPerBodyByte * (text ? text->size() : body->mostBytes()));
    const auto run = [&service, reply, charge, within = request.token.branch](const Action& action) {
        const auto encode = [charge](qint64 count) { return encodeActionCount(count); };
        runAction(service, action, replyWith<qint64>(reply, encode), within);
    };
    if (text)
        return run(readAction(kind, *text, request.token));
    body->keep();
    const auto action = std::make_shared<Action>();
    offload(
        service, reply,
        [=, token = request.token](auto&) { *action = readAction(kind, body->text(), token); },
        [=](auto&) { run(*action); });
}

} // namespace regwatch
