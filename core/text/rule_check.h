#pragma once

#include "core/base/configuration.h"
#include "core/base/error.h"
#include "core/text/value_condition.h"

namespace regwatch {

/// Throws an Error if the rule's `when` cannot do what was meant. A filter shows that at once, but a rule
/// would just never fire, or always.
inline void checkRule(const Rule& rule)
{
    if (rule.isUnchanged()) {
        if (rule.lasting == 0s)
            throw Error(Message::tr("say for how long a value may stay unchanged, such as 1h"));
        return;
    }
    const ValueCondition condition(QString::fromUtf8(rule.when));
    if (!condition.problem().isEmpty())
        throw Error(condition.problem());
    if (!condition.isComplete())
        throw Error(Message::tr("give a whole condition, such as %1").arg("> 30, battery < 10, = open"));
    if (view(rule.when.toLower().trimmed()).ends_with(' ' + std::string(Rule::unchanged)))
        throw Error(Message::tr("only a whole value can be tested with \"unchanged\""));
}

} // namespace regwatch
