#include "core/json/json_writer.h"
#include "core/protocol/paging.h"
#include "core/server/large_requests.h"
#include "core/server/recent_polls.h"
#include "core/server/routes.h"
#include "core/server/sliced_body.h"
#include "core/service/service.h"

#include <charconv>

namespace regwatch {
namespace {

/// GET /consumer: waits, if asked to, until one of its registers has changed since `seen_`, then lists them.
class ConsumerPoll : public LongPoll, public SlicedBody {
public:
    ConsumerPoll(Service& service, RecentPolls& recent, routes::NamedQuery& named, Duration patience,
                 size_t sender, http::Reply reply)
        : LongPoll(service.waiters(Service::Topic::Values), std::move(named.names), patience,
                   view(named.branch)),
          service_(service), recent_(recent), reply_(std::move(reply)), charge_(std::move(named.charge)),
          isLong_(patience > 0s)
    {
        if (isLong_)
            key_ = qHashMulti(sender, hashText(branch()), hashOfNames());
        if (const auto since = named.query.value("since")) {
            wantsCursor_ = true;
            wantsChanges_ = names().empty() && isOn(named.query, "changes");
            Revision revision = 0; // which no registry knows
            const bool isNumber = std::from_chars(since->begin(), since->end(), revision).ptr == since->end();
            seen_ = isNumber ? revision : 0;
        } else if (isLong_) {
            seen_ = recent_.takeSeen(key_, reply_);
        }
    }

    void start(Service::Access access)
    {
        if (isLong_)
            routes::endOnHangUp(reply_, weak_from_this());
        service_.read(
            names(), access,
            [self = keep(this)](const std::optional<Error>& error) {
                if (error)
                    self->reply_.send(*error);
                else
                    self->attempt();
            },
            branch());
    }

private:
    bool hasChanged() const override
    {
        return seen_ && service_.registry().changedSince(names(), *seen_, branch());
    }

    void attempt() override
    {
        const Registry& registry = service_.registry();
        if (!reply_.isOpen())
            return;
        if (!isOver() && !hasChanged()) {
            seen_ = registry.revisions().current();
            wait();
            return;
        }
        if (wantsChanges_) {
            changesAfter_ = seen_.value_or(0);
            gone_ = registry.vacatedSince(changesAfter_, branch());
        }
        // Taken before the first slice: whatever changes while the rest is sent is in the next reply.
        seen_ = registry.revisions().current();
        if (isLong_ && !wantsCursor_)
            recent_.answered(key_, *seen_, reply_);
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
            next_ = gone_ ? entries.nextTouched(Slot(next_), changesAfter_) : next_;
            if (next_ == end)
                break;
            const Slot slot = names().empty() ? Slot(next_) : entries.find(names()[next_]);
            if (slot == noSlot || !isInBranch(entries[slot].name(), branch()) ||
                (gone_ && entries[slot].shown <= changesAfter_))
                continue;
            if (!entries[slot].isLiveAt(now)) {
                if (gone_)
                    gone_->emplace_back(entries[slot].name());
                continue;
            }
            writer_.key(entries[slot].name()).beginObject().key("value").raw(entries.shownValue(slot, now));
            if (const QByteArray& metadata = entries.metadata(entries[slot]); !metadata.isEmpty())
                writer_.key("metadata").raw(view(metadata));
            writer_.endObject();
        }
        writer_.endObject();
        if (gone_)
            writeGone(entries, now);
        if (wantsCursor_)
            writer_.key("cursor").string(std::to_string(*seen_));
        writer_.endObject();
        return true;
    }

    void writeGone(const EntryTable& entries, Time now)
    {
        writer_.key("gone").beginArray();
        for (const std::string& name : *gone_) {
            if (const Slot slot = entries.find(name); slot == noSlot || !entries[slot].isLiveAt(now))
                writer_.string(name);
        }
        writer_.endArray();
    }

    size_t hashOfNames() const
    {
        size_t hash = 0;
        for (const std::string& name : names())
            hash = qHashMulti(hash, hashText(name));
        return hash;
    }

    Service& service_;
    RecentPolls& recent_;
    http::Reply reply_;
    http::Charge charge_;
    bool isLong_;
    size_t key_ = 0; ///< for `recent_`
    bool wantsCursor_ = false;
    bool wantsChanges_ = false;
    std::optional<std::vector<std::string>> gone_; ///< set if the reply has only the changes after a revision
    Revision changesAfter_ = 0;
    std::optional<Revision> seen_; ///< what the client has, if that is known
    JsonWriter writer_{text()};
    size_t next_ = 0; ///< of the names, or of all slots
};

} // namespace

void routes::getConsumer(RecentPolls& recent, Service& service, const http::Request& request,
                         const http::Reply& reply)
{
    // A viewer changes nothing, not even a sliding register's deadline.
    const auto access = request.role >= Role::Device ? Service::Access::Slide : Service::Access::Look;
    // Finding out the sender costs a system call, which a plain read is spared.
    const bool mayWait = QLatin1String(QByteArrayView(request.head.query))
                             .contains(QLatin1String("wait"), Qt::CaseInsensitive);
    const size_t sender = mayWait ? request.senderHash() : 0;
    withNamedQuery(service, request, reply, [&recent, &service, access, sender, reply](NamedQuery& named) {
        std::make_shared<ConsumerPoll>(service, recent, named, waitOf(named.query), sender, reply)
            ->start(access);
    });
}

void routes::putConsumer(Service& service, const http::Request& request, const http::Reply& reply)
{
    submitDeviceBody(service, Command::Kind::RequestChange, request, reply, 202);
}

} // namespace regwatch
