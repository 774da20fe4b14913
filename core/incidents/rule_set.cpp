#include "core/incidents/rule_set.h"

namespace regwatch {

RuleSet::Selection::Selection(std::vector<const Compiled*> rules) : rules_(std::move(rules))
{
    for (const Compiled* rule : rules_) {
        if (!rule->condition) {
            watchesRepeats_ = true;
            continue;
        }
        const ValueCondition& condition = *rule->condition;
        const std::optional<double> threshold = condition.threshold();
        if (!threshold || condition.accepted().less == condition.accepted().greater) {
            otherConditions_.push_back(&condition);
            continue;
        }
        const auto known = std::ranges::find(ranges_, condition.field().text(),
                                             [](const SafeRange& range) { return range.field.text(); });
        SafeRange& range =
            known != ranges_.end() ? *known : ranges_.emplace_back(SafeRange{condition.field()});
        if (condition.accepted().less)
            range.above = std::max(range.above, *threshold);
        else
            range.below = std::min(range.below, *threshold);
    }
}

bool RuleSet::Selection::mayBeBrokenBy(std::string_view json) const
{
    const auto isOutside = [json](const SafeRange& range) {
        const std::string_view field = range.field.find(json);
        if (field.empty() || typeOf(field) != JsonType::Number)
            return false;
        const double number = numberOf(field);
        return number <= range.above || number >= range.below;
    };
    return std::ranges::any_of(ranges_, isOutside) ||
           std::ranges::any_of(otherConditions_, [json](const auto* other) { return other->passes(json); });
}

RuleSet::RuleSet(const QList<Rule>& rules)
{
    for (const Rule& rule : rules) {
        Compiled& compiled = rules_.emplace_back(Compiled{rule, NameFilter(rule.registers)});
        if (!rule.isUnchanged())
            compiled.condition.emplace(QString::fromUtf8(rule.when));
    }
}

const RuleSet::Selection& RuleSet::select(Slot slot, std::string_view name)
{
    static const Selection none(std::vector<const Compiled*>{});
    if (rules_.empty())
        return none;
    std::vector<const Compiled*> matching;
    const FoldedText folded(name);
    for (const Compiled& rule : rules_) {
        if (rule.filter.matches(folded))
            matching.push_back(&rule);
    }
    const Selection& selection = selections_.try_emplace(matching, matching).first->second;
    selected_.resize(std::max<size_t>(selected_.size(), slot + 1));
    selected_[slot] = &selection;
    return selection;
}

} // namespace regwatch
