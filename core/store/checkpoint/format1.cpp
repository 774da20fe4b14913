#include "core/store/checkpoint/format1.h"

#include "core/base/tagged.h"
#include "core/registry/codec.h"

namespace regwatch {

struct Format1Members;

/// Classes open their private members to Stored.
template <>
struct Stored<Format1Members> {
    static Revisions readRevisions(ByteReader& in)
    {
        Revisions read;
        for (uint64_t* number : {&read.current_, &read.earlierRunStart_, &read.earlierRunEnd_,
                                 &read.runStart_, &read.lastEvent_, &read.nextEvent_})
            *number = in.number();
        return read;
    }

    static IntervalRange readIntervals(ByteReader& in)
    {
        IntervalRange read;
        read.collected_ = uint16_t(in.number());
        if (read.collected_ > 0) {
            read.least_ = {uint16_t(in.number()), uint16_t(in.number())};
            read.most_ = {uint16_t(in.number()), uint16_t(in.number())};
        }
        return read;
    }
};

namespace {

Policy readFormat1Policy(ByteReader& in)
{
    return {in.duration(), in.duration(), in.number(), in.number()};
}

std::string convertFormat1Header(std::string_view data)
{
    ByteReader in(data);
    RegistryCodec::Header header{Stored<Format1Members>::readRevisions(in), readFormat1Policy(in), in.time()};
    in.time(); // since when it was up; the stop that comes with the upgrade is a later blind spot
    header.lastShown = in.number();
    header.lastShownOfVacant = in.number();
    return RegistryCodec::header(RegistryCodec::restore(header));
}

} // namespace

CheckpointHead format1::decodeHead(std::string_view data)
{
    ByteReader in(data);
    return {.at = {in.time(), in.wallTime()},
            .revision = in.number(),
            .registryHeader = convertFormat1Header(in.text()),
            .slotBound = Slot(in.number()),
            .firstBatch = in.number(),
            .endBatch = in.number(),
            .batchBytes = in.number(),
            .compaction = {in.number(), in.number(), Slot(in.number()), in.number()},
            .lastEvent = in.number(),
            .eventsSaved = {in.number(), in.number()},
            .eventsRetired = {in.number(), in.number()},
            .retiredBefore = in.wallTime(),
            .hasAnnex = true};
}

std::pair<EventChunk, uint64_t> format1::decodeChunk(std::string_view data)
{
    ByteReader in(data);
    EventChunk chunk{in.number(), in.number(), in.number()};
    const uint64_t countSoFar = in.number();
    chunk.newest = in.wallTime();
    for (EventId id = chunk.first, last = chunk.last; id <= last; ++id) {
        chunk.append({id, in.choice(EventType::Unmuted), in.choice(Cause::Timeout), in.wallTime(),
                      toBytes(in.text()), toBytes(in.text()), toBytes(in.text()), in.duration()});
    }
    return {std::move(chunk), countSoFar};
}

void format1::restoreRecord(Registry& registry, Slot slot, std::string_view record)
{
    enum Flag : uint8_t { Sliding = 1, Missing = 2, Flapping = 4, SetByOperator = 8, HasExtras = 16 };
    ByteReader in(record);
    RegistryCodec::Record read{in.text(), in.text(), in.text()};
    EntryFacts& entry = read.entry;
    entry.state = in.choice(State::Removed);
    entry.cause = in.choice(Cause::Timeout);
    in.number(); // what alerts had said of it; an outage that goes on is told anew, as an incident
    const uint64_t flags = in.number();
    entry.created = in.time();
    entry.updated = entry.created + in.duration();
    entry.deadline = entry.updated + in.duration();
    entry.ttl = in.duration();
    entry.shown = in.number();
    entry.intervals = Stored<Format1Members>::readIntervals(in);
    entry.sliding = (flags & Sliding) != 0;
    entry.missing = (flags & Missing) != 0;
    entry.flapping = (flags & Flapping) != 0;
    entry.refreshed = entry.intervals.longest() > 0s;
    entry.neverHeard = (flags & SetByOperator) != 0 && !entry.refreshed;
    if ((flags & HasExtras) != 0) {
        read.extras = {std::string(in.text()), in.time(), std::string(in.text()), in.time(),
                       uint8_t(in.number()),   in.time()};
    }
    RegistryCodec::restoreRecord(registry, slot, read);
}

void format1::restoreAnnex(Registry& registry, std::string_view data)
{
    ByteReader in(data);
    for (uint64_t left = in.number(); left > 0; --left) {
        const std::string key = std::string(Registry::mutePrefix).append(in.text());
        // One that has run out would now be an event, and shift the ids of those that the log still brings.
        if (const Time end = in.time(); end > registry.time()) {
            std::string document;
            ByteWriter(document).time(end);
            registry.putDocument(key, document);
        }
    }
    for (uint64_t left = in.number(); left > 0; --left) {
        const std::string_view key = in.text();
        registry.putDocument(key, in.text());
    }
}

Command format1::decodeCommand(ByteReader& in)
{
    using enum Command::Kind;
    using enum Action::Kind;
    constexpr uint64_t announce = 17;
    static constexpr auto types = std::to_array<Command::Type>(
        {Resume, Reap, Write, Read, Withdraw, RequestChange, TakeRequest, ReturnRequest, Set, Request, Hold,
         Release, Expire, Remove, Dismiss, Mute, Unmute, Reap, PutDocument});
    static_assert(types[announce] == Command::Type(Reap), "it also applied what was due to its names");

    Command command{types.at(in.choice(types.size() - 1))};
    if (command.is(Resume)) {
        command.policy = readFormat1Policy(in);
        command.afterDowntime = in.number() != 0;
    }
    for (uint64_t left = in.number(); left > 0; --left) {
        Command::Item& item = command.items.emplace_back(Command::Item{in.text(), in.text(), in.text()});
        (command.writesContent() ? item.ttl : item.length) = in.duration();
        const uint64_t flags = in.number();
        item.sliding = (flags & 1) != 0;
        item.keepMetadata = (flags & 2) != 0;
    }
    return command;
}

} // namespace regwatch
