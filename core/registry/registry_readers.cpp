// The half of Registry that keeps what readers of names and of branches need to know. No rule depends on it.

#include "core/registry/registry.h"

namespace regwatch {
namespace {

/// Only branches up to this length note that a register has gone. A longer one asks the one above it.
constexpr size_t longestNotedBranch = 64;
constexpr size_t vacanciesKept = 4096;

} // namespace

void Registry::follow(const QList<QByteArray>& branches)
{
    followed_ = {};
    for (const QByteArray& branch : branches)
        followed_[view(branch)] = {};
    for (Slot slot = 0; !followed_.empty() && slot < entries_.end(); ++slot)
        indexInFollowed(slot, +1);
}

void Registry::indexInFollowed(Slot slot, int sign)
{
    if (followed_.empty() || !entries_[slot].isListed())
        return;
    followed_.forEachHolding(entries_[slot].name(), [&](std::string_view, Branch& branch) {
        branch.counts.add(entries_[slot], sign);
        branch.bytes += sign * qint64(entries_.bytesOf(slot));
    });
}

void Registry::noteDeparture(Slot slot)
{
    followed_.forEachHolding(entries_[slot].name(), [&](std::string_view, Branch& branch) {
        branch.departures[slot] = revisions_.current();
    });
}

void Registry::noteVacancy(const Entry& entry)
{
    const auto note = [&](std::string_view nameOrBranch) {
        Revision& lastShown = vacantShown_[vacantBucket(nameOrBranch)];
        lastShown = std::max(lastShown, entry.shown);
    };
    vacancies_.push_back({revisions_.current(), entry.shown, std::string(entry.name())});
    if (vacancies_.size() > vacanciesKept) {
        vacanciesKnownSince_ = std::max(vacanciesKnownSince_, vacancies_.front().shown);
        vacancies_.pop_front();
    }
    note(entry.name());
    forEachBranchOf(entry.name(), longestNotedBranch, [&](std::string_view branch) {
        if (branch.empty() || branch.ends_with('.'))
            note(branch);
    });
}

bool Registry::changedSince(std::span<const std::string> names, Revision revision,
                            std::string_view branch) const
{
    if (!revisions_.knows(revision))
        return true;
    if (lastShown_ <= revision)
        return false;
    const auto hasGone = [&](std::string_view name) { return vacantShown_[vacantBucket(name)] > revision; };
    if (!names.empty()) {
        return std::ranges::any_of(names, [&](const std::string& name) {
            const Slot slot = entries_.find(name);
            return slot == noSlot ? hasGone(name) : entries_[slot].shown > revision;
        });
    }
    if (branch.empty())
        return true;

    std::string below = std::string(branch) + (branch.ends_with('.') ? "" : ".");
    below.resize(below.rfind('.', longestNotedBranch - 1) + 1);
    if (hasGone(branch) || hasGone(below))
        return true;
    for (Slot slot = 0; (slot = entries_.nextTouched(slot, revision)) < entries_.end(); ++slot) {
        if (entries_[slot].shown > revision && isInBranch(entries_[slot].name(), branch))
            return true;
    }
    return false;
}

std::optional<std::vector<std::string>> Registry::vacatedSince(Revision revision,
                                                               std::string_view branch) const
{
    if (!revisions_.knows(revision) || revision < std::max(vacanciesKnownSince_, restored_))
        return std::nullopt;
    std::vector<std::string> names;
    for (auto vacancy = vacancies_.rbegin(); vacancy != vacancies_.rend() && vacancy->when > revision;
         ++vacancy) {
        if (vacancy->shown > revision && isInBranch(vacancy->name, branch))
            names.push_back(vacancy->name);
    }
    return names;
}

size_t Registry::vacantBucket(std::string_view name) const
{
    return hashText(name) % vacantShown_.size();
}

} // namespace regwatch
