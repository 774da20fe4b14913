#include "ui/models/row_filter.h"

#include "core/base/names.h"
#include "core/base/text.h"
#include "ui/format/format.h"
#include "ui/models/row_store.h"

namespace regwatch::ui {

QString stateFilterName(StateFilter filter)
{
    switch (filter) {
    case StateFilter::All:
        return RowFilter::tr("All states");
    case StateFilter::Active:
        return RowFilter::tr("Live");
    case StateFilter::Expired:
        return RowFilter::tr("Expired");
    case StateFilter::Missing:
        return RowFilter::tr("Silent");
    case StateFilter::Flapping:
        return RowFilter::tr("Flapping");
    case StateFilter::Breaking:
        return RowFilter::tr("Breaks a rule or failed");
    case StateFilter::Expected:
        return RowFilter::tr("Not heard");
    case StateFilter::Held:
        return RowFilter::tr("Held");
    case StateFilter::Requested:
        return RowFilter::tr("Request pending");
    case StateFilter::Muted:
        return RowFilter::tr("Muted");
    }
    return {};
}

QString RowFilter::problem() const
{
    const QString ofValue = ValueCondition(value).problem();
    return ofValue.isEmpty() ? ValueCondition(metadata).problem() : ofValue;
}

QString RowFilter::summary() const
{
    QStringList parts;
    if (!branch.isEmpty())
        parts += format::branch(branch);
    for (const auto& [label, text] :
         {std::pair(tr("name “%1”"), name), {tr("value “%1”"), value}, {tr("metadata “%1”"), metadata}}) {
        if (!text.isEmpty())
            parts += label.arg(text.simplified());
    }
    if (state != StateFilter::All)
        parts += stateFilterName(state);
    return parts.join(u" · ");
}

RowMatcher::RowMatcher(const RowFilter& filter, const RowStore* rows)
    : rows_(rows), state_(filter.state), branch_(filter.branch), incident_(filter.incident),
      name_(filter.name), value_(filter.value), metadata_(filter.metadata)
{
}

bool RowMatcher::matches(const Register& entry) const
{
    return (incident_ == 0 || entry.isIn(incident_)) && matchesState(entry) &&
           isInBranch(view(entry.name), view(branch_)) &&
           (entry.foldedName ? name_.matches(*entry.foldedName) : name_.matches(view(entry.name))) &&
           value_.passes(view(entry.shownValue())) && metadata_.passes(view(entry.metadata));
}

bool RowMatcher::matchesState(const Row& row) const
{
    switch (state_) {
    case StateFilter::All:
        return true;
    case StateFilter::Active:
        return row.state == State::Active && !row.missing;
    case StateFilter::Expired:
        return row.state != State::Active && !row.expected && !row.missing;
    case StateFilter::Missing:
        return row.missing;
    case StateFilter::Flapping:
        return row.flapping;
    case StateFilter::Breaking:
        return std::ranges::any_of(
            row.findings, [](const Finding& finding) { return finding.stage != Finding::Stage::Ending; });
    case StateFilter::Expected:
        return row.expected;
    case StateFilter::Held:
        return !row.held.isEmpty();
    case StateFilter::Requested:
        return !row.request.isEmpty();
    case StateFilter::Muted:
        return rows_->isMuted(row.name);
    }
    return false;
}

} // namespace regwatch::ui
