#pragma once

#include <QByteArray>
#include <QCoreApplication>
#include <QString>

namespace regwatch::ui {

enum class StateFilter : uint8_t {
    All, ///< active and expired registers
    Active,
    Expired,
    Missing, ///< the missing list, those past their grace period included
    Flapping,
    Held,
    Requested,
    Muted,
};

/// Every state filter, in the order for a menu.
inline constexpr StateFilter stateFilters[] = {
    StateFilter::All,      StateFilter::Active, StateFilter::Expired,   StateFilter::Missing,
    StateFilter::Flapping, StateFilter::Held,   StateFilter::Requested, StateFilter::Muted};

QString stateFilterName(StateFilter filter);

/// Which registers the table shows: those that pass every part. Texts are as the user typed them; letter
/// case and surrounding space do not matter.
struct RowFilter {
    Q_DECLARE_TR_FUNCTIONS(regwatch::ui::RowFilter)

public:
    /// A part of the name or, if it has a `*` or `?`, a pattern for the whole name.
    QString name;
    /// Like `name`, for the value; or a comparison such as `> 30`, `<= 0.5`, `= on` or `!= 0`.
    QString value;
    StateFilter state = StateFilter::All;
    QByteArray branch; ///< see isInBranch()

    /// Why the filter cannot be used and so matches nothing; empty if it can.
    QString problem() const;

    bool operator==(const RowFilter&) const = default;
};

} // namespace regwatch::ui
