#pragma once

#include "core/base/row.h"
#include "ui/models/row_filter.h"
#include "ui/models/text_pattern.h"

#include <QCoreApplication>

namespace regwatch::ui {

class LiveFeed;

/// RowFilter::value, parsed.
class ValueTest {
    Q_DECLARE_TR_FUNCTIONS(regwatch::ui::ValueTest)

public:
    explicit ValueTest(const QString& typed);

    const QString& problem() const { return problem_; }
    bool passes(const QByteArray& json) const;

private:
    /// Which results of a comparison with the operand pass.
    struct Accepted {
        bool less = false;
        bool equal = true;
        bool greater = false;
    };

    bool matchesText(const QByteArray& json) const;

    Accepted accepted_;
    std::string numberKey_; ///< empty unless numbers are compared
    TextPattern text_;
    QString problem_;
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
    TextPattern name_;
    ValueTest value_;
};

} // namespace regwatch::ui
