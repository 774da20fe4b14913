#include "core/text/value_condition.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/json/json_reader.h"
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

} // namespace

ValueCondition::ValueCondition(const QString& typed)
{
    static const QRegularExpression comparison(R"(^(<=|>=|!=|<>|==|[<>=≤≥≠])?\s*(.*)$)",
                                               QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression number(R"(^[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?$)");
    static const QRegularExpression typographicQuote("^[“„]|[”“]$");

    const QRegularExpressionMatch parts = comparison.match(cleanedInput(typed));
    const QString sign =
        parts.captured(1).replace(u'≤', "<=").replace(u'≥', ">=").replace(u'≠', "<>").replace("!=", "<>");
    const QString operand = cleanedInput(parts.captured(2)).replace(typographicQuote, "\"");
    if (sign.isEmpty() || operand.isEmpty()) { // a lone sign is on its way to being a comparison
        text_ = TextPattern(withoutQuotes(operand));
        return;
    }

    accepted_ = {.less = sign.contains(u'<'), .equal = sign.contains(u'='), .greater = sign.contains(u'>')};
    text_ = TextPattern(withoutQuotes(operand), TextPattern::Extent::Whole);
    if (const QString digits = QString(operand).replace(u'−', u'-'); number.match(digits).hasMatch())
        appendNumberKey(numberKey_, digits.toStdString());
    else if (accepted_.less != accepted_.greater)
        problem_ =
            Message::tr("“%1” needs a plain number after it, such as 30 or 0.5.").arg(parts.captured(1));
}

bool ValueCondition::passes(const QByteArray& json) const
{
    if (text_.matchesEverything())
        return true;
    if (!numberKey_.empty() && typeOf(view(json)) == JsonType::Number) {
        std::string key;
        appendNumberKey(key, view(json));
        if (key == numberKey_)
            return accepted_.equal;
        return key < numberKey_ ? accepted_.less : accepted_.greater;
    }
    if (accepted_.less != accepted_.greater)
        return false; // only numbers have an order
    const bool matches = json.contains('\\') ? text_.matches(withoutQuotes(readableJson(json)).toStdString())
                                             : text_.matches(withoutQuotes(view(json)));
    return matches == accepted_.equal;
}

} // namespace regwatch
