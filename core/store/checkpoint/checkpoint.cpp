#include "core/store/checkpoint/checkpoint.h"

#include "core/base/bytes.h"

#include <QtEndian>

#include <zlib.h>

namespace regwatch {
namespace {

using Checksum = uint32_t;

Checksum checksumOf(std::string_view data, uint64_t number)
{
    return Checksum(crc32_z(Checksum(number), reinterpret_cast<const Bytef*>(data.data()), data.size()));
}

} // namespace

void seal(std::string& data, uint64_t number)
{
    const Checksum checksum = qToLittleEndian(checksumOf(data, number));
    data.append(reinterpret_cast<const char*>(&checksum), sizeof checksum);
}

std::string_view unseal(std::string_view sealed, uint64_t number)
{
    if (sealed.size() < sizeof(Checksum))
        ByteReader::fail();
    const std::string_view data = sealed.substr(0, sealed.size() - sizeof(Checksum));
    if (qFromLittleEndian<Checksum>(sealed.data() + data.size()) != checksumOf(data, number))
        ByteReader::fail();
    return data;
}

std::string CheckpointHead::encode() const
{
    std::string sealed;
    ByteWriter out(sealed);
    out.time(at.time);
    out.time(at.wall);
    out.number(revision);
    out.text(registryHeader);
    for (const uint64_t number :
         {uint64_t(slotBound), firstBatch, endBatch, batchBytes, compaction.firstBatch, compaction.began,
          uint64_t(compaction.next), compaction.bytesBefore, lastEvent, eventsSaved.count, eventsSaved.bytes,
          eventsRetired.count, eventsRetired.bytes})
        out.number(number);
    out.time(retiredBefore);
    seal(sealed);
    return sealed;
}

CheckpointHead CheckpointHead::decode(std::string_view sealed)
{
    ByteReader in(unseal(sealed));
    return {.at = {in.time(), in.wallTime()},
            .revision = in.number(),
            .registryHeader = std::string(in.text()),
            .slotBound = Slot(in.number()),
            .firstBatch = in.number(),
            .endBatch = in.number(),
            .batchBytes = in.number(),
            .compaction = {in.number(), in.number(), Slot(in.number()), in.number()},
            .lastEvent = in.number(),
            .eventsSaved = {in.number(), in.number()},
            .eventsRetired = {in.number(), in.number()},
            .retiredBefore = in.wallTime()};
}

SavedChunk SavedChunk::encode(const EventChunk& chunk, EventTotals end)
{
    SavedChunk saved{chunk.last, chunk.newest, end};
    ByteWriter out(saved.sealed);
    for (const uint64_t number : {chunk.previous, chunk.first, chunk.last, end.count})
        out.number(number);
    out.time(chunk.newest);
    saved.sealed += chunk.data;
    seal(saved.sealed);
    return saved;
}

EventChunk SavedChunk::decode(std::string_view sealed, const CheckpointHead& head)
{
    ByteReader in(unseal(sealed));
    EventChunk chunk{in.number(), in.number(), in.number()};
    const uint64_t kept = in.number() - head.eventsRetired.count;
    chunk.newest = in.wallTime();
    chunk.data = in.rest();
    if (kept > 0 && kept < chunk.count())
        return chunk.after(chunk.last - kept);
    return chunk;
}

} // namespace regwatch
