#include "core/service/refusal_log.h"

#include "core/base/limits.h"
#include "core/service/service.h"

#include <ranges>

namespace regwatch {
namespace {

/// A refusal that keeps coming is logged, and noted on its registers, this often.
constexpr Duration repeatInterval = 1min;
constexpr auto noteInterval = 250ms;
constexpr size_t notesAtOnce = 2500;
constexpr size_t longestReason = 240;

} // namespace

RefusalLog::RefusalLog(Service& service) : service_(service)
{
    follow({});
    noteTimer_.setSingleShot(true);
    noteTimer_.callOnTimeout([this] { submitNotes(); });
}

/// What a token of another branch does is not this one's business, even if it names a register here.
bool RefusalLog::Kept::isWithin(std::string_view branch) const
{
    return isInBranch(view(extent), branch) &&
           (senderBranch.isEmpty() || isInBranch(view(senderBranch), branch) ||
            isInBranch(view(extent), view(senderBranch)));
}

void RefusalLog::add(Refusal refusal, const QByteArray& senderBranch, std::span<const std::string> names)
{
    const Moment now = service_.now();
    refusal.time = now.wall;
    refusal.registers = std::max<qint64>(std::ssize(names), refusal.name.isEmpty() ? 0 : 1);
    std::string_view extent = view(refusal.name.isEmpty() ? senderBranch : refusal.name);
    for (const std::string& name : names)
        extent = smallestBranchOf(extent, name);

    Kept added{refusal, senderBranch, toBytes(extent.substr(0, limits::nameBytes))};
    added.refusal.name = excerpt(view(refusal.name), limits::nameBytes).toUtf8(); // it may be no valid name
    added.likeness = qHashMulti(0, refusal.from, refusal.by, refusal.status, refusal.name);
    counts_.forEachHolding(view(added.extent), [&](std::string_view branch, QMap<int, qint64>& counts) {
        if (added.isWithin(branch))
            ++counts[refusal.status];
    });

    int alike = 0;
    for (const Kept& earlier : kept_) {
        if (earlier.likeness == added.likeness) {
            ++alike;
            added.logged = earlier.logged;
        }
    }
    const bool isRepeat = alike > 0 && now.time < added.logged + repeatInterval;
    if (!isRepeat)
        added.logged = now.time;
    service_.log().refused(added.refusal, isRepeat);

    if (alike == mostKeptAlike)
        kept_.erase(std::ranges::find(kept_, added.likeness, &Kept::likeness));
    else if (kept_.size() == mostKept)
        kept_.pop_front();
    kept_.push_back(std::move(added));
}

QList<Refusal> RefusalLog::list(std::string_view branch) const
{
    QList<Refusal> refusals;
    for (const Kept& kept : kept_ | std::views::reverse) {
        if (kept.isWithin(branch))
            refusals.append(kept.refusal);
    }
    return refusals;
}

void RefusalLog::noteOn(std::span<const std::string> names, const Refusal& refusal,
                        const QByteArray& senderBranch)
{
    const QString text = Message::tr("%1 from %2: %3", "HTTP status, sender, cause")
                             .arg(QString::number(refusal.status), refusal.sender(), refusal.cause);
    const QByteArray reason = excerpt(view(text.toUtf8()), longestReason).toUtf8();
    const EntryTable& entries = service_.registry().entries();
    const Time now = service_.now().time;
    for (const std::string& name : names) {
        const Slot slot = entries.find(name);
        if (slot != noSlot && entries[slot].isWatched() &&
            entries.extras(slot).refused + repeatInterval <= now && isInBranch(name, view(senderBranch)) &&
            unsentNotes_.size() < limits::registersAtOnce)
            unsentNotes_[name] = {reason, now};
    }
    if (!unsentNotes_.empty() && !noteTimer_.isActive())
        noteTimer_.start(0);
}

void RefusalLog::submitNotes()
{
    std::map<QByteArray, std::vector<std::string>> namesByReason;
    const EntryTable& entries = service_.registry().entries();
    for (size_t taken = 0; taken < notesAtOnce && !unsentNotes_.empty(); ++taken) {
        auto note = unsentNotes_.extract(unsentNotes_.begin());
        const auto& [reason, refused] = note.mapped();
        if (const Slot slot = entries.find(note.key()); slot != noSlot && entries[slot].updated <= refused)
            namesByReason[reason].push_back(std::move(note.key()));
    }
    for (const auto& [reason, names] : namesByReason) {
        Command command = Command::onNames(Command::Kind::NoteRefusal, names);
        command.note = view(reason);
        service_.submit(command);
    }
    if (!namesByReason.empty() || !unsentNotes_.empty())
        noteTimer_.start(noteInterval);
}

} // namespace regwatch
