#pragma once

#include "core/text/text_pattern.h"

namespace regwatch {

/// A test of a JSON value as people type it: a TextPattern, or a comparison such as `> 30`, `= on` or `!= 0`.
class ValueCondition {
public:
    explicit ValueCondition(const QString& typed);

    /// Why the condition cannot be used and so passes nothing; empty if it can.
    const QString& problem() const { return problem_; }
    bool passes(const QByteArray& json) const;

private:
    /// Which results of a comparison with the operand pass.
    struct Accepted {
        bool less = false;
        bool equal = true;
        bool greater = false;
    };

    Accepted accepted_;
    std::string numberKey_; ///< empty unless numbers are compared
    TextPattern text_;
    QString problem_;
};

} // namespace regwatch
