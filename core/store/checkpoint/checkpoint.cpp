#include "core/store/checkpoint/checkpoint.h"

#include "core/base/tagged.h"
#include "core/service/service.h"
#include "core/store/checkpoint/format1.h"

#include <QtEndian>

#include <libdeflate.h>

namespace regwatch {

template <>
struct Stored<CheckpointHead> {
    static void fields(auto& field, auto& head)
    {
        field(1, head.at.time);
        field(2, head.at.wall);
        field(3, head.revision);
        field(4, head.registryHeader);
        field(5, head.slotBound);
        field(6, head.firstBatch);
        field(7, head.endBatch);
        field(8, head.batchBytes);
        field(9, head.compaction.firstBatch);
        field(10, head.compaction.began);
        field(11, head.compaction.next);
        field(12, head.compaction.bytesBefore);
        field(13, head.lastEvent);
        field(14, head.eventsSaved.count);
        field(15, head.eventsSaved.bytes);
        field(16, head.eventsRetired.count);
        field(17, head.eventsRetired.bytes);
        field(18, head.retiredBefore);
        field(19, head.log.id);
        field(20, head.log.commands);
    }
};

/// A chunk, and the count of all events saved up to its last.
using CountedChunk = std::pair<EventChunk, uint64_t>;

template <>
struct Stored<CountedChunk> {
    static void fields(auto& field, auto& counted)
    {
        auto& [chunk, countSoFar] = counted;
        field(1, chunk.previous);
        field(2, chunk.first);
        field(3, chunk.last);
        field(4, countSoFar);
        field(5, chunk.newest);
        field(6, chunk.data);
    }
};

Checksum checksumOf(std::string_view data, uint64_t start)
{
    return libdeflate_crc32(Checksum(start), data.data(), data.size());
}

void seal(std::string& data, uint64_t number)
{
    const Checksum checksum = qToLittleEndian(checksumOf(data, ~number));
    data.append(reinterpret_cast<const char*>(&checksum), sizeof checksum);
}

Unsealed unseal(std::string_view sealed, uint64_t number)
{
    if (sealed.size() < sizeof(Checksum))
        ByteReader::fail();
    const std::string_view data = sealed.substr(0, sealed.size() - sizeof(Checksum));
    const auto checksum = qFromLittleEndian<Checksum>(sealed.data() + data.size());
    const bool isFormat1 = checksum != checksumOf(data, ~number);
    if (isFormat1 && checksum != checksumOf(data, number))
        ByteReader::fail();
    return {data, isFormat1};
}

std::string CheckpointHead::encode() const
{
    std::string sealed = toStored(*this);
    seal(sealed);
    return sealed;
}

CheckpointHead CheckpointHead::decode(std::string_view sealed)
{
    const auto [data, isFormat1] = unseal(sealed);
    return isFormat1 ? format1::decodeHead(data) : TaggedReader::read<CheckpointHead>(data);
}

void CheckpointHead::retireEvents(const ServiceOptions& options, WallTime now)
{
    eventsRetired = {eventsSaved.count - std::min(eventsSaved.count, options.retention.count),
                     eventsSaved.bytes - std::min(eventsSaved.bytes, options.policy.maxBytes)};
    retiredBefore = std::max(WallTime(), now - options.retention.age);
}

SavedChunk SavedChunk::encode(const EventChunk& chunk, EventTotals end)
{
    SavedChunk saved{chunk.last, chunk.newest, end, toStored(CountedChunk{chunk, end.count})};
    seal(saved.sealed);
    return saved;
}

EventChunk SavedChunk::decode(std::string_view sealed, const CheckpointHead& head)
{
    const auto [data, isFormat1] = unseal(sealed);
    auto [chunk, countSoFar] =
        isFormat1 ? format1::decodeChunk(data) : TaggedReader::read<CountedChunk>(data);
    if (const uint64_t kept = countSoFar - head.eventsRetired.count; kept > 0 && kept < chunk.count())
        return chunk.after(chunk.last - kept);
    return std::move(chunk);
}

} // namespace regwatch
