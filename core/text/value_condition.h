#pragma once

#include "core/json/json_reader.h"
#include "core/text/field_path.h"
#include "core/text/text_pattern.h"

#include <optional>

namespace regwatch {

/// A test of a JSON value as people type it: a TextPattern, or a comparison such as `> 30`, `= on` or, of a
/// field, `battery < 10`. A comparison passes no value of another type than its operand's.
class ValueCondition {
public:
    /// Which results of a comparison with the operand pass.
    struct Accepted {
        bool less = false;
        bool equal = true;
        bool greater = false;
    };

    explicit ValueCondition(const QString& typed);

    /// Why the condition cannot be used and so passes nothing; empty if it can.
    const QString& problem() const { return problem_; }
    /// False while it is empty, or still being typed, and so passes everything.
    bool isComplete() const { return !text_.matchesEverything(); }
    const FieldPath& field() const { return field_; }
    /// The number that it compares with.
    std::optional<double> threshold() const { return threshold_; }
    Accepted accepted() const { return accepted_; }

    bool passes(std::string_view json) const;

private:
    bool passesNumber(std::string_view number) const;

    FieldPath field_;
    Accepted accepted_;
    std::optional<JsonType> type_; ///< of a comparison's operand
    std::optional<double> threshold_;
    std::string numberKey_;
    TextPattern text_;
    QString problem_;
};

} // namespace regwatch
