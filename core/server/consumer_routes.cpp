#include "core/json/json_writer.h"
#include "core/server/device_body.h"
#include "core/server/routes.h"
#include "core/server/sliced_body.h"
#include "core/service/service.h"

#include <charconv>

namespace regwatch {
namespace {

/// GET /consumer: waits, if asked to, until one of its registers has changed since `seen_`, then lists them.
class ConsumerPoll : public LongPoll, public SlicedBody {
public:
    ConsumerPoll(Service& service, const Query& query, Duration patience, http::Reply reply)
        : LongPoll(service.waiters(Service::Topic::Values), query.names(), patience), service_(service),
          reply_(std::move(reply)), isLong_(patience > 0s)
    {
        if (const auto since = query.value("since")) {
            wantsCursor_ = true;
            Revision revision = 0; // which no registry knows
            const bool isNumber = std::from_chars(since->begin(), since->end(), revision).ptr == since->end();
            seen_ = isNumber ? revision : 0;
        } else if (const http::Reply::Memory* memory = reply_.memory(); isLong_ && memory) {
            if (memory->lastPollRevision != 0 && memory->lastPollHash == hashOfNames())
                seen_ = memory->lastPollRevision;
        }
    }

    void start(Service::Access access)
    {
        if (isLong_)
            routes::endOnHangUp(reply_, weak_from_this());
        service_.read(names(), access, [self = keep(this)](const std::optional<Error>& error) {
            if (error)
                self->reply_.send(*error);
            else
                self->attempt();
        });
    }

private:
    void attempt() override
    {
        const Registry& registry = service_.registry();
        if (!reply_.isOpen())
            return;
        if (!isOver() && !(seen_ && registry.changedSince(names(), *seen_))) {
            seen_ = registry.revisions().current();
            wait();
            return;
        }
        // Taken before the first slice: whatever changes while the rest is sent is in the next reply.
        seen_ = registry.revisions().current();
        if (http::Reply::Memory* memory = reply_.memory(); isLong_ && memory)
            *memory = {hashOfNames(), *seen_};
        text().reserve(256);
        writer_.beginObject().key("registers").beginObject();
        send(keep(this), reply_, http::jsonType);
    }

    bool fill() override
    {
        const EntryTable& entries = service_.registry().entries();
        const Time now = service_.now().time;
        for (const size_t end = names().empty() ? entries.end() : names().size(); next_ < end; ++next_) {
            if (isSliceFull())
                return false;
            const Slot slot = names().empty() ? Slot(next_) : entries.find(names()[next_]);
            if (slot == noSlot || !entries[slot].isLiveAt(now))
                continue;
            writer_.key(entries[slot].name()).beginObject().key("value").raw(entries.shownValue(slot, now));
            if (const QByteArray& metadata = entries.metadata(entries[slot]); !metadata.isEmpty())
                writer_.key("metadata").raw(view(metadata));
            writer_.endObject();
        }
        writer_.endObject();
        if (wantsCursor_)
            writer_.key("cursor").string(std::to_string(*seen_));
        writer_.endObject();
        return true;
    }

    size_t hashOfNames() const
    {
        size_t hash = 0;
        for (const std::string& name : names())
            hash = qHashMulti(hash, hashText(name));
        return hash;
    }

    Service& service_;
    http::Reply reply_;
    bool isLong_;
    bool wantsCursor_ = false;
    std::optional<Revision> seen_; ///< what the client has, if that is known
    JsonWriter writer_{text()};
    size_t next_ = 0; ///< of the names, or of all slots
};

} // namespace

void routes::getConsumer(Service& service, const http::Request& request, const http::Reply& reply)
{
    const Query query(request.head.query);
    // A viewer changes nothing, not even a sliding register's deadline.
    std::make_shared<ConsumerPoll>(service, query, waitOf(query), reply)
        ->start(request.role >= Role::Device ? Service::Access::Slide : Service::Access::Look);
}

void routes::putConsumer(Service& service, const http::Request& request, const http::Reply& reply)
{
    JsonReader reader(request.body);
    submitAndReply(service, parseDeviceBody(Command::Kind::RequestChange, reader), reply, 202);
}

} // namespace regwatch
