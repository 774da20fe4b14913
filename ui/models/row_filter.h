#pragma once

#include "core/text/value_condition.h"
#include "ui/models/register.h"

#include <QCoreApplication>

namespace regwatch::ui {

class RowStore;

/// In the order of the menu. Saved filters hold the numbers.
enum class StateFilter : uint8_t {
    All,
    Active,
    Expired, ///< without alarm
    Missing,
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
    QString metadata; ///< like `value`
    StateFilter state = StateFilter::All;
    QByteArray branch;       ///< see isInBranch()
    IncidentId incident = 0; ///< if set, only its registers

    /// Why the filter cannot be used and so matches nothing; empty if it can.
    QString problem() const;
    /// Its parts in one line, for people.
    QString summary() const;

    bool operator==(const RowFilter&) const = default;
};

/// A RowFilter made ready to be tried on many rows.
class RowMatcher {
public:
    /// The store knows what is muted.
    RowMatcher(const RowFilter& filter, const RowStore* rows);

    bool matches(const Register& entry) const;

private:
    bool matchesState(const Row& row) const;

    const RowStore* rows_;
    StateFilter state_;
    QByteArray branch_;
    IncidentId incident_;
    TextPattern name_;
    ValueCondition value_;
    ValueCondition metadata_;
};

} // namespace regwatch::ui
