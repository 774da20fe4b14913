// Version 1 of the stored form. Stored data must keep opening: change it only with a new version and a
// migration.

#include "core/registry/codec.h"

#include "core/base/bytes.h"
#include "core/base/text.h"

#include <algorithm>

namespace regwatch {
namespace {

enum RecordFlag : unsigned {
    IsSliding = 1,
    IsMissing = 2,
    IsFlapping = 4,
    WasSetByOperator = 8,
    HasExtras = 16
};

void encodeExtras(ByteWriter& out, const Extras& extras)
{
    out.text(extras.request);
    out.time(extras.requestLapses);
    out.text(extras.held);
    out.time(extras.holdEnds);
    out.number(extras.returns);
    out.time(extras.settles);
}

Extras decodeExtras(ByteReader& in)
{
    return {std::string(in.text()), in.time(), std::string(in.text()), in.time(),
            uint8_t(in.number()),   in.time()};
}

void expectEnd(const ByteReader& in)
{
    if (!in.atEnd())
        ByteReader::fail();
}

} // namespace

std::string RegistryCodec::header(const Registry& registry)
{
    std::string bytes;
    ByteWriter out(bytes);
    registry.revisions_.encode(out);
    encode(out, registry.policy_);
    out.time(registry.time_);
    out.time(registry.upSince_);
    out.number(registry.lastShown_);
    out.number(std::ranges::max(registry.vacantShown_));
    return bytes;
}

std::string RegistryCodec::alertState(const Registry& registry)
{
    std::string bytes;
    ByteWriter out(bytes);
    out.number(registry.mutes().ends().size());
    for (const auto& [branch, end] : registry.mutes().ends()) {
        out.text(branch);
        out.time(end);
    }
    out.number(registry.alertState_.notes.size());
    for (const auto& [key, note] : registry.alertState_.notes) {
        out.text(key);
        out.text(note);
    }
    return bytes;
}

Registry RegistryCodec::restore(std::string_view header, std::string_view alertState)
{
    Registry registry;
    ByteReader in(header);
    registry.revisions_.decode(in);
    registry.policy_ = decodePolicy(in);
    registry.time_ = in.time();
    registry.upSince_ = in.time();
    registry.lastShown_ = in.number();
    std::ranges::fill(registry.vacantShown_, in.number());
    expectEnd(in);
    registry.alertState_.touched = registry.restored_ = registry.revisions_.current();

    in = ByteReader(alertState);
    for (uint64_t left = in.number(); left > 0; --left) {
        const std::string_view branch = in.text();
        registry.alertState_.mutes.add(branch, in.time());
    }
    for (uint64_t left = in.number(); left > 0; --left) {
        const std::string_view key = in.text();
        registry.alertState_.notes.emplace(key, in.text());
    }
    expectEnd(in);
    return registry;
}

void RegistryCodec::appendRecord(const Registry& registry, Slot slot, std::string& out)
{
    const Entry& entry = registry.entries_[slot];
    const Extras& extras = registry.entries_.extras(slot);
    ByteWriter record(out);
    record.text(entry.name());
    record.text(entry.value());
    record.text(view(registry.entries_.metadata(entry)));
    record.number(uint64_t(entry.state));
    record.number(uint64_t(entry.cause));
    record.number(uint64_t(entry.announced));
    record.number((entry.sliding ? IsSliding : 0U) | (entry.missing ? IsMissing : 0U) |
                  (entry.flapping ? IsFlapping : 0U) | (entry.setByOperator ? WasSetByOperator : 0U) |
                  (extras.isEmpty() ? 0U : HasExtras));
    record.time(entry.created);
    record.duration(entry.updated - entry.created);
    record.duration(entry.deadline - entry.updated);
    record.duration(entry.ttl);
    record.number(entry.shown);
    entry.intervals.encode(record);
    if (!extras.isEmpty())
        encodeExtras(record, extras);
}

void RegistryCodec::restoreRecord(Registry& registry, Slot slot, std::string_view record)
{
    ByteReader in(record);
    const std::string_view name = in.text();
    registry.entries_.addAt(slot, name, in.text());
    Entry& entry = registry.entries_[slot];
    registry.entries_.setMetadata(entry, in.text());
    entry.state = in.choice(State::Removed);
    entry.cause = in.choice(Cause::Timeout);
    entry.announced = in.choice(Condition::Flapping);
    const uint64_t flags = in.number();
    entry.sliding = (flags & IsSliding) != 0;
    entry.missing = (flags & IsMissing) != 0;
    entry.flapping = (flags & IsFlapping) != 0;
    entry.setByOperator = (flags & WasSetByOperator) != 0;
    entry.created = in.time();
    entry.updated = entry.created + in.duration();
    entry.deadline = entry.updated + in.duration();
    entry.ttl = in.duration();
    entry.shown = in.number();
    entry.intervals.decode(in);
    if ((flags & HasExtras) != 0)
        registry.entries_.changeExtras(slot, [&](Extras& extras) { extras = decodeExtras(in); });
    expectEnd(in);

    registry.index(slot, +1);
    registry.schedule_.move(slot, never, registry.dueTime(slot));
    registry.entries_.touch(slot, registry.restored_);
}

} // namespace regwatch
