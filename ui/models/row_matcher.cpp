#include "ui/models/row_matcher.h"

#include "core/base/names.h"
#include "core/base/text.h"
#include "core/json/json_reader.h"
#include "ui/models/format.h"
#include "ui/models/live_feed.h"
#include "ui/models/sort_key.h"

#include <QRegularExpression>

namespace regwatch::ui {
namespace {

template <typename Text>
Text withoutQuotes(const Text& text)
{
    if (text.size() < 2 || text.front() != '"' || text.back() != '"')
        return text;
    return Text(text.data() + 1, text.size() - 2);
}

} // namespace

QString RowFilter::problem() const
{
    return ValueTest(value).problem();
}

ValueTest::ValueTest(const QString& typed)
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
        problem_ = tr("“%1” needs a plain number after it, such as 30 or 0.5.").arg(parts.captured(1));
}

bool ValueTest::passes(const QByteArray& json) const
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
    return matchesText(json) == accepted_.equal;
}

bool ValueTest::matchesText(const QByteArray& json) const
{
    if (json.contains('\\'))
        return text_.matches(withoutQuotes(format::readableJson(json)).toStdString());
    return text_.matches(withoutQuotes(view(json)));
}

RowMatcher::RowMatcher(const RowFilter& filter, const LiveFeed* feed)
    : feed_(feed), state_(filter.state), branch_(filter.branch), name_(filter.name), value_(filter.value)
{
}

bool RowMatcher::matches(const Row& row) const
{
    return matchesState(row) && isInBranch(view(row.name), view(branch_)) && name_.matches(view(row.name)) &&
           value_.passes(row.shownValue());
}

bool RowMatcher::matchesState(const Row& row) const
{
    if (row.state == State::Removed && state_ != StateFilter::Missing)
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
