#include "core/client/outbox.h"

#include "core/client/device_protocol.h"
#include "core/client/http_connection.h"

namespace regwatch::client {

void Outbox::put(const QString& name, std::string member, Duration ttl)
{
    withdrawn_.remove(name);
    Entry& entry = entries_[name];
    if (!std::exchange(entry.paused, false) && entry.member == member)
        return;
    if (entry.member.empty())
        changed_.push_back(name);
    entry.member = std::move(member);
    entry.ttl = ttl;
    markChanged(name, entry);
}

void Outbox::pause(const QString& name)
{
    const auto found = entries_.find(name);
    if (found == entries_.end())
        return;
    found->paused = true;
    if (found->refreshAt) {
        refreshes_.erase({*found->refreshAt, name});
        refreshes_.emplace(found->refreshAt.emplace(Instant::max()), name);
    }
}

void Outbox::withdraw(const QString& name)
{
    const auto found = entries_.constFind(name);
    if (found == entries_.cend())
        return;
    if (found->refreshAt)
        refreshes_.erase({*found->refreshAt, name});
    entries_.erase(found);
    withdrawn_.insert(name);
}

void Outbox::resendAll()
{
    for (auto [name, entry] : entries_.asKeyValueRange()) {
        if (!entry.paused)
            markChanged(name, entry);
    }
}

std::optional<Outbox::Batch> Outbox::take(Instant now)
{
    Q_ASSERT(changedCount() >= 0 && changedCount() <= std::ssize(changed_));
    const bool hasChanges = changedCount() > 0 || !withdrawn_.isEmpty();
    // Refreshes and changes take turns, so that a flood of either cannot hold up the other.
    refreshedLast_ = nextRefresh() && *nextRefresh() <= now && !(hasChanges && refreshedLast_);
    if (refreshedLast_)
        return takeRefreshes(now);
    if (!hasChanges)
        return std::nullopt;
    changesInFlight_ = true;
    return withdrawn_.isEmpty() ? takeChanges(now) : takeWithdrawals();
}

void Outbox::accepted(const Batch& batch)
{
    changesInFlight_ = false;
    if (batch.kind == Batch::Kind::Changes)
        changesPerBatch_ = changedCount() == 0 ? noLimit : std::min(changesPerBatch_ * 2, noLimit);
}

void Outbox::failed(const Batch& batch, bool refused)
{
    changesInFlight_ = false;
    if (refused && batch.kind == Batch::Kind::Changes)
        changesPerBatch_ = std::max<qsizetype>(batch.names.size() / 2, 1);
    for (const QString& name : batch.names) {
        if (const auto found = entries_.find(name); found != entries_.end())
            markChanged(name, *found);
        else if (batch.kind == Batch::Kind::Withdrawals)
            withdrawn_.insert(name);
    }
}

std::optional<Outbox::Instant> Outbox::nextRefresh() const
{
    if (refreshes_.empty() || refreshes_.begin()->first == Instant::max())
        return std::nullopt;
    return refreshes_.begin()->first;
}

void Outbox::markChanged(const QString& name, Entry& entry)
{
    if (const auto planned = std::exchange(entry.refreshAt, std::nullopt)) {
        refreshes_.erase({*planned, name});
        changed_.push_back(name);
    }
}

void Outbox::add(Batch& batch, const QString& name, Entry& entry, Instant now)
{
    if (!batch.text.empty())
        batch.text += ',';
    batch.text += entry.member;
    batch.names += name;
    entry.refreshAt = entry.paused ? Instant::max() : now + std::max(entry.ttl, limits::shortestTtl) / 2;
    refreshes_.emplace(*entry.refreshAt, name);
}

Outbox::Batch Outbox::takeChanges(Instant now)
{
    Batch batch{.kind = Batch::Kind::Changes};
    for (; !changed_.empty() && batch.text.size() < batchBytes && batch.names.size() < changesPerBatch_;
         changed_.pop_front()) {
        const auto found = entries_.find(changed_.front());
        if (found != entries_.end() && !found->refreshAt)
            add(batch, found.key(), *found, now);
    }
    return batch;
}

Outbox::Batch Outbox::takeRefreshes(Instant now)
{
    Batch batch{.kind = Batch::Kind::Refreshes};
    while (batch.text.size() < batchBytes) {
        const auto [due, name] = *refreshes_.begin();
        Entry& entry = entries_[name];
        // Those that are nearly due go along, so that registers added at different times come to share
        // batches.
        if (due > now + entry.ttl / 10)
            break;
        refreshes_.erase(refreshes_.begin());
        add(batch, name, entry, now);
    }
    return batch;
}

Outbox::Batch Outbox::takeWithdrawals()
{
    NameGroup group;
    for (auto name = withdrawn_.cbegin(); name != withdrawn_.cend() && !group.isFull();
         name = withdrawn_.erase(name))
        group.insert(*name);
    return {Batch::Kind::Withdrawals, group.names().values(), group.query()};
}

} // namespace regwatch::client
