#include "core/text/value_condition.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/text/json_text.h"
#include "core/text/sort_key.h"

#include <QRegularExpression>

namespace regwatch {
namespace {

template <typename Text>
Text withoutQuotes(const Text& text)
{
    if (text.size() < 2 || text.front() != '"' || text.back() != '"')
        return text;
    return Text(text.data() + 1, text.size() - 2);
}

JsonType typeOfOperand(const QString& operand)
{
    const QString word = operand.toLower();
    if (word == "true" || word == "false")
        return JsonType::Boolean;
    if (word == "null")
        return JsonType::Null;
    return word.startsWith(u'{')   ? JsonType::Object
           : word.startsWith(u'[') ? JsonType::Array
                                   : JsonType::String;
}

} // namespace

ValueCondition::ValueCondition(const QString& typed)
{
    static const QRegularExpression comparison(
        R"(^(?:((?:[\w$@.\- ]|"(?:[^"\\]|\\.)*")*+)(<=|>=|=<|=>|!=|<>|==|[<>=≤≥≠]))?\s*(.*)$)",
        QRegularExpression::DotMatchesEverythingOption | QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression number(R"(^[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?$)");
    static const QRegularExpression typographicQuote("^[“„]|[”“]$");
    static const QRegularExpression singleQuoted(
        "^['‘](.*)['’]$"); // as people write within TOML's double quotes

    const QRegularExpressionMatch parts = comparison.match(cleanedInput(typed));
    const QString sign =
        parts.captured(2).replace(u'≤', "<=").replace(u'≥', ">=").replace(u'≠', "<>").replace("!=", "<>");
    const QString operand =
        cleanedInput(parts.captured(3)).replace(typographicQuote, "\"").replace(singleQuoted, R"("\1")");
    if (sign.isEmpty() || operand.isEmpty()) { // a lone sign is on its way to being a comparison
        text_ = TextPattern(withoutQuotes(operand));
        return;
    }

    field_ = FieldPath(view(parts.captured(1).trimmed().toUtf8()));
    accepted_ = {.less = sign.contains(u'<'), .equal = sign.contains(u'='), .greater = sign.contains(u'>')};
    text_ = TextPattern(withoutQuotes(operand), TextPattern::Extent::Whole);
    type_ = typeOfOperand(operand);
    if (const QString digits = QString(operand).replace(u'−', u'-'); number.match(digits).hasMatch()) {
        type_ = JsonType::Number;
        threshold_ = digits.toDouble();
        appendNumberKey(numberKey_, digits.toStdString());
    } else if (accepted_.less != accepted_.greater) {
        problem_ =
            Message::tr("“%1” needs a plain number after it, such as 30 or 0.5.").arg(parts.captured(2));
    }
}

bool ValueCondition::passes(std::string_view json) const
{
    if (!isComplete())
        return true;
    json = field_.find(json);
    if (json.empty() || !problem_.isEmpty() || (type_ && typeOf(json) != type_))
        return false;
    if (threshold_)
        return passesNumber(json);

    const bool matches = json.find('\\') != std::string_view::npos
                             ? text_.matches(withoutQuotes(readableJson(toBytes(json))).toStdString())
                             : text_.matches(withoutQuotes(json));
    return matches == accepted_.equal;
}

bool ValueCondition::passesNumber(std::string_view number) const
{
    if (const double rounded = numberOf(number); rounded != threshold_)
        return rounded < threshold_ ? accepted_.less : accepted_.greater;

    std::string key; // they may differ in digits that a double does not have
    appendNumberKey(key, number);
    if (key == numberKey_)
        return accepted_.equal;
    return key < numberKey_ ? accepted_.less : accepted_.greater;
}

} // namespace regwatch
