#include "ui/models/row_filter.h"

#include "core/base/names.h"
#include "core/base/text.h"
#include "ui/models/live_feed.h"

namespace regwatch::ui {

QString stateFilterName(StateFilter filter)
{
    switch (filter) {
    case StateFilter::All:
        return RowFilter::tr("All states");
    case StateFilter::Active:
        return RowFilter::tr("Active");
    case StateFilter::Expired:
        return RowFilter::tr("Expired");
    case StateFilter::Missing:
        return RowFilter::tr("Missing");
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
    return ValueCondition(value).problem();
}

RowMatcher::RowMatcher(const RowFilter& filter, const LiveFeed* feed)
    : feed_(feed), state_(filter.state), branch_(filter.branch), incident_(filter.incident),
      name_(filter.name), value_(filter.value)
{
}

bool RowMatcher::matches(const Row& row) const
{
    return matchesState(row) && isInBranch(view(row.name), view(branch_)) && name_.matches(view(row.name)) &&
           value_.passes(view(row.shownValue()));
}

bool RowMatcher::matchesState(const Row& row) const
{
    if (incident_ != 0 ? !row.isIn(incident_)
                       : row.state == State::Removed && !row.expected && state_ != StateFilter::Missing)
        return false;
    switch (state_) {
    case StateFilter::All:
        return true;
    case StateFilter::Active:
        return row.state == State::Active;
    case StateFilter::Expired:
        return row.state == State::Expired;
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
        return feed_->isMuted(row.name);
    }
    return false;
}

} // namespace regwatch::ui
