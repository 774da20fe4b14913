#pragma once

#include "core/registry/entry.h"
#include "core/text/name_filter.h"
#include "core/text/value_condition.h"

#include <limits>
#include <map>

namespace regwatch {

/// The rules, ready to be tried on every write. A name is matched against their patterns only once.
class RuleSet {
public:
    struct Compiled : Rule {
        NameFilter filter;
        std::optional<ValueCondition> condition; ///< none for `unchanged`
    };

    /// The rules that apply to a register. Most registers share theirs with many others.
    class Selection {
    public:
        explicit Selection(std::vector<const Compiled*> rules);

        const std::vector<const Compiled*>& rules() const { return rules_; }
        bool watchesRepeats() const { return watchesRepeats_; }
        /// False if the value breaks none of the conditions. Thresholds take one test however many they are.
        bool mayBeBrokenBy(std::string_view json) const;

    private:
        /// The numbers of one field that are beyond no threshold.
        struct SafeRange {
            FieldPath field;
            double above = -std::numeric_limits<double>::infinity();
            double below = std::numeric_limits<double>::infinity();
        };

        std::vector<const Compiled*> rules_;
        std::vector<SafeRange> ranges_;
        std::vector<const ValueCondition*> otherConditions_;
        bool watchesRepeats_ = false;
    };

    explicit RuleSet(const QList<Rule>& rules);
    Q_DISABLE_COPY_MOVE(RuleSet)

    const Selection& selectionFor(Slot slot, std::string_view name)
    {
        return slot < selected_.size() && selected_[slot] ? *selected_[slot] : select(slot, name);
    }
    /// As selectionFor(), for a slot that may have had another name before.
    const Selection& select(Slot slot, std::string_view name);

private:
    std::vector<Compiled> rules_;
    std::map<std::vector<const Compiled*>, Selection> selections_;
    std::vector<const Selection*> selected_; ///< by slot; null if not yet known
};

} // namespace regwatch
