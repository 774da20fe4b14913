#include "core/base/names.h"
#include "core/protocol/actions.h"
#include "core/protocol/incidents.h"
#include "core/protocol/rows.h"
#include "core/protocol/stats.h"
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

} // namespace

void routes::getRows(Service& service, const http::Request& request, const http::Reply& reply)
{
    const RowQuery query = parseRowQuery(Query(request.head.query));
    endOnHangUp(reply, readRows(service, query, replyWith<RowPage>(reply, encodeRowPage)));
}

void routes::getMissing(Service& service, const http::Request& request, const http::Reply& reply)
{
    const auto listing =
        std::make_shared<MissingListing>(service, Query(request.head.query).value("prefix").value_or(""));
    whenCurrent(service, reply, [listing, reply] { SlicedBody::send(listing, reply, http::jsonType); });
}

void routes::getIncidents(Service& service, const http::Request& request, const http::Reply& reply)
{
    const IncidentQuery query = parseIncidentQuery(Query(request.head.query), service.now().wall);
    whenCurrent(service, reply, [&service, query, reply] {
        reply.send(200, http::jsonType, encodeIncidentPage(service.incidents().table().list(query)));
    });
}

void routes::getStats(const StatusReader& read, Service&, const http::Request& request,
                      const http::Reply& reply)
{
    Status status = read();
    status.role = request.role;
    reply.send(200, http::jsonType, encodeStatus(status));
}

void routes::getHistory(Service& service, const http::Request& request, const http::Reply& reply)
{
    const Span span = parseSpan(Query(request.head.query).value("span").value_or(""));
    reply.send(200, http::jsonType, encodeHistory(service.history(span)));
}

void routes::postAction(Service& service, Action::Kind kind, const http::Request& request,
                        const http::Reply& reply)
{
    runAction(service, parseAction(kind, request.body), replyWith<qint64>(reply, encodeActionCount));
}

} // namespace regwatch
