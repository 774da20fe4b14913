#pragma once

#include "core/base/row.h"
#include "core/text/value_condition.h"
#include "ui/models/row_filter.h"

namespace regwatch::ui {

class LiveFeed;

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
    TextPattern name_;
    ValueCondition value_;
};

} // namespace regwatch::ui
