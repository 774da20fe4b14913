#pragma once

#include "core/base/row.h"

#include <array>
#include <bitset>

namespace regwatch::ui {

class RowStore;

/// How many registers of a branch there are of each kind. A register is of several.
class BranchTally {
public:
    enum Kind : uint8_t {
        Listed, ///< all
        Active,
        Held,
        Dismissable,
        Live,    ///< active, and by its device's doing
        Awaited, ///< expected, and not heard
        Down,    ///< silent, and not muted
        MutedDown,
        InIncident, ///< and not muted
        KindCount
    };
    using Kinds = std::bitset<KindCount>;

    static Kinds kindsOf(const Row& row, const RowStore& rows);

    void add(Kinds kinds, int difference);
    int operator[](Kind kind) const { return counts_[kind]; }
    /// The registers that an action on the whole branch would apply to.
    int countFor(Action::Kind action) const;

private:
    std::array<int, KindCount> counts_{};
};

} // namespace regwatch::ui
