#include "core/registry/registry.h"

#include "core/base/bytes.h"
#include "core/base/limits.h"
#include "core/base/names.h"
#include "core/base/text.h"
#include "core/registry/transaction.h"

namespace regwatch {

namespace {

void countUnder(std::unordered_map<size_t, uint32_t>& counts, std::string_view key, int sign)
{
    const auto count = counts.try_emplace(hashText(key)).first;
    Q_ASSERT(sign > 0 || count->second > 0);
    count->second += sign;
    if (count->second == 0)
        counts.erase(count);
}

qint64 countOf(const std::unordered_map<size_t, uint32_t>& counts, std::string_view key)
{
    const auto count = counts.find(hashText(key));
    return count == counts.end() ? 0 : count->second;
}

} // namespace

void Registry::Counts::add(const Entry& entry, int sign)
{
    if (entry.state == State::Active) {
        active += sign;
        endless += isEndless(entry.ttl) ? sign : 0;
        ttlSeconds += sign * (entry.finiteTtl() / 1s);
        ttlFractions += sign * (entry.finiteTtl() % 1s);
    }
    inGrace += entry.state == State::Expired ? sign : 0;
    missing += entry.missing ? sign : 0;
    flapping += entry.flapping ? sign : 0;
}

double Registry::Counts::averageTtlSeconds() const
{
    return active == endless ? 0 : (double(ttlSeconds) + toSeconds(ttlFractions)) / double(active - endless);
}

Outcome Registry::apply(const Command& command, Moment now)
{
    now.time = std::max(now.time, time_);
    return Transaction(*this, command, now).run();
}

void Registry::putDocument(std::string_view key, std::string_view value)
{
    Q_ASSERT(value.size() <= limits::documentBytes);
    const std::string name = Entry::documentMark + std::string(key);
    Slot slot = entries_.find(name);
    if (slot == noSlot ? value.empty() : entries_[slot].value() == value)
        return;
    if (slot == noSlot)
        slot = entries_.add(name, {});
    else
        indexDocument(slot, -1);
    if (value.empty()) {
        entries_.erase(slot);
    } else {
        entries_.setValue(entries_[slot], value);
        indexDocument(slot, +1);
    }
    revisions_.advance();
    entries_.touch(slot, revisions_.current());
}

std::string_view Registry::document(std::string_view key) const
{
    const Slot slot = entries_.find(Entry::documentMark + std::string(key));
    return slot == noSlot ? std::string_view() : entries_[slot].value();
}

std::vector<std::pair<std::string_view, std::string_view>> Registry::documents(std::string_view prefix) const
{
    std::vector<std::pair<std::string_view, std::string_view>> found;
    for (const Slot slot : documents_) {
        if (const std::string_view key = entries_[slot].name().substr(1); key.starts_with(prefix))
            found.emplace_back(key.substr(prefix.size()), entries_[slot].value());
    }
    return found;
}

void Registry::indexDocument(Slot slot, int sign)
{
    const std::string_view key = entries_[slot].name().substr(1);
    sign > 0 ? void(documents_.insert(slot)) : void(documents_.erase(slot));
    documentBytes_ += sign * entries_.bytesOf(slot);
    if (key.starts_with(StagedBatch::keyPrefix)) {
        const uint64_t id = toBytes(key.substr(StagedBatch::keyPrefix.size())).toULongLong();
        if (sign > 0)
            batches_[id] = TaggedReader::read<StagedBatch>(entries_[slot].value());
        else
            batches_.erase(id);
    }
    if (sign > 0 && (key == configurationKey || key == secretConfigurationKey)) { // they load in any order
        const auto stored = TaggedReader::read<Configuration>(entries_[slot].value());
        if (key == secretConfigurationKey || stored.version > configuration_.version)
            configuration_ = stored;
    }
    if (!key.starts_with(mutePrefix))
        return;
    if (sign > 0)
        mutes_.add(key.substr(mutePrefix.size()), ByteReader(entries_[slot].value()).time());
    else
        mutes_.remove(key.substr(mutePrefix.size()));
}

size_t Registry::reservedBytes() const
{
    size_t bytes = 0;
    for (const auto& [id, batch] : batches_)
        bytes += batch.committed ? size_t(std::max<qint64>(batch.growth.bytes, 0)) : 0;
    return bytes;
}

void Registry::setIncident(Slot slot, IncidentId incident)
{
    entries_[slot].incident = incident;
    revisions_.advance();
    entries_.touch(slot, revisions_.current());
}

void Registry::setFindings(Slot slot, std::vector<TimedFinding> findings)
{
    if (findings == entries_.extras(slot).findings)
        return;
    entries_.changeExtras(slot, [&](Extras& extras) { extras.findings = std::move(findings); });
    revisions_.advance();
    entries_.touch(slot, revisions_.current());
}

void Registry::countInBranches(std::string_view name, int sign)
{
    const std::string_view top = topBranch(name);
    countUnder(watchedByBranch_, top, sign);
    if (!parentBranch(top).empty())
        countUnder(watchedByBranch_, parentBranch(top), sign);
}

qint64 Registry::watchedIn(std::string_view branch) const
{
    return countOf(watchedByBranch_, branch);
}

qint64 Registry::watchedOfDevice(std::string_view device) const
{
    return countOf(watchedByDevice_, device);
}

void Registry::index(Slot slot, int sign)
{
    const Entry& entry = entries_[slot];
    const auto include = [sign](auto& set, const auto& member) {
        [[maybe_unused]] const bool changed = sign > 0 ? set.insert(member).second : set.erase(member) == 1;
        Q_ASSERT(changed);
    };
    counts_.add(entry, sign);
    indexInFollowed(slot, sign);
    if (entry.state == State::Expired) {
        include(inGrace_, std::tuple(entry.refreshed && entry.missing, entry.deadline, slot));
        inGraceBytes_ += sign * entries_.bytesOf(slot);
    } else if (entry.state == State::Removed && entry.missing) {
        include(longMissing_, std::tuple(entry.refreshed, entry.deadline, slot));
        longMissingBytes_ += sign * entries_.bytesOf(slot);
    }
    const Extras& extras = entries_.extras(slot);
    if (!extras.request.empty())
        include(pendingRequests_, slot);
    if (!extras.device.isEmpty() && entry.isWatched())
        countUnder(watchedByDevice_, view(extras.device), sign);
}

Time Registry::dueTime(Slot slot) const
{
    const Entry& entry = entries_[slot];
    const Extras& extras = entries_.extras(slot);
    const Time due = std::min({extras.requestLapses, extras.holdEnds, extras.settles});
    if (entry.state == State::Removed)
        return due;
    return std::min(due, entry.state == State::Active ? entry.deadline : entry.deadline + policy_.grace);
}

bool Registry::concerns(const Command& command, Slot slot, Time now) const
{
    if (command.is(Command::Kind::Read) && entries_[slot].sliding && entries_[slot].state == State::Active)
        return true;
    const bool onlyLooks = command.is(Command::Kind::Read) || command.is(Command::Kind::Reap) ||
                           command.is(Command::Kind::Review);
    return !onlyLooks || dueTime(slot) <= now;
}

} // namespace regwatch
