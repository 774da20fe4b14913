#pragma once

#include "core/base/row.h"
#include "core/text/value_condition.h"

#include <QCoreApplication>

namespace regwatch::ui {

class LiveFeed;

/// In the order of the menu.
enum class StateFilter : uint8_t {
    All, ///< active, expired and expected registers
    Active,
    Expired,
    Missing, ///< the missing list, those past their grace period included
    Flapping,
    Breaking, ///< a rule, or with a failed job
    Expected,
    Held,
    Requested,
    Muted,
};

/// Empty for a number that is no enumerator, so that a menu can list them all by counting.
QString stateFilterName(StateFilter filter);

/// Which registers the table shows: those that pass every part. Texts are as the user typed them; letter
/// case and surrounding space do not matter.
struct RowFilter {
    Q_DECLARE_TR_FUNCTIONS(regwatch::ui::RowFilter)

public:
    /// A part of the name or, if it has a `*` or `?`, a pattern for the whole name.
    QString name;
    /// Like `name`, for the value; or a comparison such as `> 30`, `<= 0.5`, `= on` or `battery < 10`.
    QString value;
    StateFilter state = StateFilter::All;
    QByteArray branch;       ///< see isInBranch()
    IncidentId incident = 0; ///< if set, only its registers, those past their grace period included

    /// Why the filter cannot be used and so matches nothing; empty if it can.
    QString problem() const;

    bool operator==(const RowFilter&) const = default;
};

/// A RowFilter made ready to be tried on many rows.
class RowMatcher {
public:
    /// The feed knows what is muted.
    RowMatcher(const RowFilter& filter, const LiveFeed* feed);

    bool matches(const Row& row) const;

private:
    bool matchesState(const Row& row) const;

    const LiveFeed* feed_;
    StateFilter state_;
    QByteArray branch_;
    IncidentId incident_;
    TextPattern name_;
    ValueCondition value_;
};

} // namespace regwatch::ui
