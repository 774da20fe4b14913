#include "core/registry/codec.h"

#include "core/registry/stored_policy.h"

namespace regwatch {

template <>
struct Stored<Revisions> {
    static void fields(auto& field, auto& revisions)
    {
        field(1, revisions.current_);
        field(2, revisions.earlierRunStart_);
        field(3, revisions.earlierRunEnd_);
        field(4, revisions.runStart_);
        field(5, revisions.lastEvent_);
        field(6, revisions.nextEvent_);
    }
};

template <>
struct Stored<BlindSpot> {
    static void fields(auto& field, auto& spot)
    {
        field(1, spot.from);
        field(2, spot.to);
        field(3, spot.cause);
        field(4, spot.branch);
    }
};

template <>
struct Stored<RegistryCodec::Header> {
    static void fields(auto& field, auto& header)
    {
        field(1, header.revisions);
        field(2, header.policy);
        field(3, header.time);
        field(4, header.lastShown);
        field(5, header.lastShownOfVacant);
        field(6, header.blindSpots);
    }
};

template <>
struct Stored<TimedFinding> {
    static void fields(auto& field, auto& finding)
    {
        field(1, finding.rule);
        field(2, finding.stage);
        field(3, finding.incident);
        field(4, finding.since);
        field(5, finding.longestPause);
    }
};

template <>
struct Stored<Extras> {
    static void fields(auto& field, auto& extras)
    {
        field(1, extras.request);
        field(2, extras.requestLapses);
        field(3, extras.held);
        field(4, extras.holdEnds);
        field(5, extras.returns);
        field(6, extras.settles);
        field(7, extras.longestAway);
        field(8, extras.missedDeadline);
        field(9, extras.refusal);
        field(10, extras.refused);
        field(11, extras.expectedBy);
        field(12, extras.findings);
        field(13, extras.device);
        field(14, extras.knownAlive);
    }
};

template <>
struct Stored<RegistryCodec::Record> {
    static void fields(auto& field, auto& record)
    {
        constexpr bool isReading = std::is_same_v<decltype(field), TaggedReader&>;
        auto& entry = record.entry;
        // Bit fields cannot be referred to, and times are shorter as differences.
        unsigned flags = unsigned(entry.state) | (unsigned(entry.cause) & 3) << 2 |
                         unsigned(entry.refreshed) << 4 | unsigned(entry.missing) << 5 |
                         unsigned(entry.sliding) << 6 | unsigned(entry.flapping) << 7 |
                         unsigned(entry.neverHeard) << 8 | unsigned(entry.expected) << 9 |
                         unsigned(entry.hasOperatorsValue) << 10 | (unsigned(entry.cause) & 4) << 9;
        Duration updated = entry.updated - entry.created;
        Duration deadline = entry.deadline - entry.updated - entry.ttl;
        field(1, record.name);
        field(2, record.value);
        field(3, record.metadata);
        field(4, flags);
        field(5, entry.created);
        field(6, updated);
        field(7, entry.ttl);
        field(8, deadline);
        field(9, entry.shown);
        field(10, entry.intervals.collected_);
        for (int run = 0; run < 2 && entry.intervals.collected_ > 0; ++run) {
            field(11 + 2 * run, entry.intervals.least_[run]);
            field(12 + 2 * run, entry.intervals.most_[run]);
        }
        field(15, entry.incident);
        if (isReading || !record.extras.isEmpty())
            field(16, record.extras);
        if constexpr (isReading) {
            entry.state = State(flags & 3);
            entry.cause = Cause((flags >> 2 & 3) | (flags >> 9 & 4));
            entry.refreshed = flags >> 4 & 1;
            entry.missing = flags >> 5 & 1;
            entry.sliding = flags >> 6 & 1;
            entry.flapping = flags >> 7 & 1;
            entry.neverHeard = flags >> 8 & 1;
            entry.expected = flags >> 9 & 1;
            entry.hasOperatorsValue = flags >> 10 & 1;
            entry.updated = entry.created + updated;
            entry.deadline = entry.updated + entry.ttl + deadline;
        }
    }
};

std::string RegistryCodec::header(const Registry& registry)
{
    std::vector<BlindSpot> spots = registry.blindSpots_.list;
    for (const auto& [branch, ofBranch] : registry.branchBlindSpots_)
        spots.insert(spots.end(), ofBranch.list.begin(), ofBranch.list.end());
    return toStored(Header{registry.revisions_, registry.policy_, registry.time_, registry.lastShown_,
                           std::ranges::max(registry.vacantShown_), spots});
}

void RegistryCodec::appendRecord(const Registry& registry, Slot slot, std::string& out)
{
    const EntryTable& entries = registry.entries_;
    const Entry& entry = entries[slot];
    const Record record{entry.name(), entry.value(), view(entries.metadata(entry)), entry,
                        entries.extras(slot)};
    TaggedWriter field(out);
    Stored<Record>::fields(field, record);
}

Registry RegistryCodec::restore(std::string_view header)
{
    return restore(TaggedReader::read<Header>(header));
}

Registry RegistryCodec::restore(const Header& header)
{
    Registry registry;
    registry.revisions_ = header.revisions;
    registry.policy_ = header.policy;
    registry.time_ = header.time;
    registry.lastShown_ = header.lastShown;
    std::ranges::fill(registry.vacantShown_, header.lastShownOfVacant);
    for (const BlindSpot& spot : header.blindSpots)
        (spot.branch.empty() ? registry.blindSpots_ : registry.branchBlindSpots_[spot.branch])
            .list.push_back(spot);
    registry.restored_ = header.revisions.current();
    return registry;
}

void RegistryCodec::restoreRecord(Registry& registry, Slot slot, std::string_view record)
{
    restoreRecord(registry, slot, TaggedReader::read<Record>(record));
}

void RegistryCodec::restoreRecord(Registry& registry, Slot slot, const Record& record)
{
    EntryTable& entries = registry.entries_;
    entries.addAt(slot, record.name, record.value);
    Entry& entry = entries[slot];
    static_cast<EntryFacts&>(entry) = record.entry;
    entries.touch(slot, registry.restored_);
    if (entry.isDocument())
        return registry.indexDocument(slot, +1);
    entries.setMetadata(entry, record.metadata);
    if (!record.extras.isEmpty())
        entries.changeExtras(slot, [&](Extras& extras) { extras = record.extras; });
    registry.index(slot, +1);
    if (entry.isWatched())
        registry.countInBranches(entry.name(), +1);
    registry.schedule_.move(slot, never, registry.dueTime(slot));
}

} // namespace regwatch
