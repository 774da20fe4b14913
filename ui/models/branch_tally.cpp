#include "ui/models/branch_tally.h"

#include "ui/models/row_store.h"

namespace regwatch::ui {

BranchTally::Kinds BranchTally::kindsOf(const Row& row, const RowStore& rows)
{
    const Standing standing = row.standing();
    Kinds kinds;
    kinds[Listed] = true;
    kinds[Active] = standing.active;
    kinds[Held] = standing.held;
    kinds[Dismissable] = standing.missing;
    if (standing.active && !row.missing)
        kinds[Live] = true;
    else if (row.isOnlyExpected())
        kinds[Awaited] = true;
    else if (row.missing)
        kinds[rows.isMuted(row.name) ? MutedDown : Down] = true;
    const bool hasIncident = row.incident != 0 || std::ranges::any_of(row.findings, &Finding::incident);
    kinds[InIncident] = hasIncident && !rows.isMuted(row.name);
    return kinds;
}

void BranchTally::add(Kinds kinds, int difference)
{
    for (size_t kind = 0; kind < KindCount; ++kind) {
        counts_[kind] += kinds[kind] ? difference : 0;
        Q_ASSERT(counts_[kind] >= 0);
    }
}

int BranchTally::countFor(Action::Kind action) const
{
    const auto needs = specOf(action).needs;
    return counts_[needs == &Standing::active    ? Active
                   : needs == &Standing::held    ? Held
                   : needs == &Standing::missing ? Dismissable
                                                 : Listed];
}

} // namespace regwatch::ui
