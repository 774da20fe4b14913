#include "core/protocol/paging.h"

#include "core/base/limits.h"
#include "core/base/names.h"
#include "core/base/text.h"
#include "core/protocol/fields.h"
#include "core/text/duration.h"

namespace regwatch {
namespace {

enum class Switch : uint8_t { Off, On };

constexpr std::string_view nameOf(Switch value)
{
    return value == Switch::Off ? "false" : value == Switch::On ? "true" : "";
}

int parsePageSize(std::string_view text)
{
    const QByteArrayView digits = QByteArrayView(text).trimmed();
    if (digits.isEmpty())
        return limits::defaultPageSize;
    int size = 0;
    const bool whole = std::ranges::all_of(digits, [&](char digit) {
        size = std::min(size * 10 + (digit - '0'), limits::largestPageSize);
        return isDigit(digit);
    });
    if (!whole || size == 0)
        throw Error(Message::tr("\"%1\" is not a whole number above zero").arg(excerpt(text)));
    return size;
}

} // namespace

bool isOn(const Query& query, const char* key)
{
    const std::string_view value = query.value(key).value_or("");
    return !value.empty() && inField(key, [&] { return fromName<Switch>(value); }) == Switch::On;
}

QByteArray parsePrefix(const Query& query)
{
    const std::string_view prefix = query.value("prefix").value_or("");
    if (!prefix.empty())
        inField("prefix", [&] { checkName(prefix); });
    return toBytes(prefix);
}

Paging parsePaging(const Query& query)
{
    const auto text = [&](std::string_view key) { return query.value(key).value_or(""); };
    const Duration wait = inField("wait", [&] { return parseDuration(text("wait")); });
    const QByteArray since = toBytes(text("since")).trimmed();
    return {.since = equalsIgnoringCase(view(since), "now") ? "now" : since,
            .wait = std::clamp(wait, Duration(0), limits::longestWait),
            .branch = parsePrefix(query),
            .limit = inField("limit", [&] { return parsePageSize(text("limit")); })};
}

std::string encodePaging(const Paging& paging)
{
    std::string query;
    if (!paging.since.isEmpty())
        appendParameter(query, "since", view(paging.since));
    if (paging.wait > 0s)
        appendParameter(query, "wait", formatDuration(paging.wait).toStdString());
    if (!paging.branch.isEmpty())
        appendParameter(query, "prefix", view(paging.branch));
    if (paging.limit != limits::defaultPageSize)
        appendParameter(query, "limit", std::to_string(paging.limit));
    return query;
}

} // namespace regwatch
