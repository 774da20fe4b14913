// Version 1 of the stored form. Stored data must keep opening: change it only with a new version and a
// migration.

#include "core/base/bytes.h"
#include "core/base/text.h"
#include "core/registry/registry.h"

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

void Registry::encodeHeader(std::string& out) const
{
    ByteWriter header(out);
    revisions_.encode(header);
    encode(header, policy_);
    header.time(now_.time);
    header.time(upSince_);
    header.number(lastShown_);
    header.number(std::ranges::max(vacantShown_));
}

void Registry::restoreHeader(std::string_view header)
{
    ByteReader in(header);
    revisions_.decode(in);
    policy_ = decodePolicy(in);
    now_.time = in.time();
    upSince_ = in.time();
    lastShown_ = in.number();
    std::ranges::fill(vacantShown_, in.number());
    expectEnd(in);
    annexTouched_ = restored_ = revisions_.current();
}

void Registry::encodeAnnex(std::string& out) const
{
    ByteWriter annex(out);
    annex.number(mutes_.ends().size());
    for (const auto& [branch, end] : mutes_.ends()) {
        annex.text(branch);
        annex.time(end);
    }
    annex.number(notes_.size());
    for (const auto& [key, note] : notes_) {
        annex.text(key);
        annex.text(note);
    }
}

void Registry::restoreAnnex(std::string_view annex)
{
    ByteReader in(annex);
    for (uint64_t left = in.number(); left > 0; --left) {
        const std::string_view branch = in.text();
        mutes_.add(branch, in.time());
    }
    for (uint64_t left = in.number(); left > 0; --left) {
        const std::string_view key = in.text();
        notes_.emplace(key, in.text());
    }
    expectEnd(in);
}

void Registry::encodeRecord(Slot slot, std::string& out) const
{
    const Entry& entry = entries_[slot];
    const Extras& extras = entries_.extras(slot);
    ByteWriter record(out);
    record.text(entry.name());
    record.text(entry.value());
    record.text(view(entries_.metadata(entry)));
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

void Registry::restoreRecord(Slot slot, std::string_view record)
{
    ByteReader in(record);
    const std::string_view name = in.text();
    entries_.addAt(slot, name, in.text());
    Entry& entry = entries_[slot];
    entries_.setMetadata(entry, in.text());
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
        entries_.changeExtras(slot, [&](Extras& extras) { extras = decodeExtras(in); });
    expectEnd(in);

    count(slot, +1);
    schedule_.move(slot, never, dueTime(slot));
    entries_.touch(slot, restored_);
}

} // namespace regwatch
