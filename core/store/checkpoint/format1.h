#pragma once

#include "core/registry/registry.h"
#include "core/store/checkpoint/checkpoint.h"

// Reads what release 0.1.0 stored, whose fields have no tags and come in a fixed order.
//
// Nothing is rewritten at an upgrade, so there is no migration to interrupt. Each stored piece tells its own
// format, and old ones are read as they are until compaction or retention drops them. All of these throw an
// Error for damaged data.
namespace regwatch::format1 {

/// Its registry header is converted too.
CheckpointHead decodeHead(std::string_view data);
/// The chunk, and the count of all events saved up to its last.
std::pair<EventChunk, uint64_t> decodeChunk(std::string_view data);
void restoreRecord(Registry& registry, Slot slot, std::string_view record);
/// The annex held the mutes and notes, which become documents.
void restoreAnnex(Registry& registry, std::string_view data);
Command decodeCommand(ByteReader& in);

} // namespace regwatch::format1
