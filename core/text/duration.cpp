#include "core/text/duration.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"

#include <algorithm>
#include <cmath>

namespace regwatch {
namespace {

constexpr std::pair<std::string_view, std::chrono::nanoseconds> durationUnits[] = {
    {"s", 1s},   {"ms", 1ms},      {"m", 1min},      {"h", 1h},  {"d", 24h},
    {"us", 1us}, {"\u00b5s", 1us}, {"\u03bcs", 1us}, {"ns", 1ns}};

class DurationParser {
public:
    explicit DurationParser(std::string_view text) : text_(text), rest_(text) {}

    Duration parse()
    {
        skipSpaces();
        if (rest_.empty())
            return {};
        const bool negative = take('-');
        if (!negative)
            take('+');
        long double nanoseconds = 0;
        int parts = 0;
        do {
            const long double amount = number();
            skipSpaces();
            const std::string_view symbol =
                takeWhile([](char c) { return !isDigit(c) && c != '.' && !isSpace(c); });
            skipSpaces();
            const bool alone = parts++ == 0 && rest_.empty();
            const bool isPlainZero = alone && amount == 0 && symbol.empty();
            if (!isPlainZero)
                nanoseconds += amount * unit(symbol, alone);
        } while (!rest_.empty());

        if (!(nanoseconds <= std::chrono::nanoseconds::max().count()))
            throw Error(
                Message::tr("\"%1\" is too long; the longest duration is 2562047h").arg(excerpt(text_)));
        const auto length = std::chrono::ceil<Duration>(std::chrono::nanoseconds(std::llround(nanoseconds)));
        return negative ? -length : length;
    }

private:
    static bool isSpace(char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; }

    bool take(char c)
    {
        const bool found = rest_.starts_with(c);
        rest_.remove_prefix(found ? 1 : 0);
        return found;
    }

    template <typename Predicate>
    std::string_view takeWhile(Predicate matches)
    {
        const std::string_view taken(rest_.begin(), std::ranges::find_if_not(rest_, matches));
        rest_.remove_prefix(taken.size());
        return taken;
    }

    void skipSpaces() { takeWhile(isSpace); }

    long double number()
    {
        const std::string_view whole = takeWhile(isDigit);
        const std::string_view fraction = take('.') ? takeWhile(isDigit) : std::string_view();
        if (whole.empty() && fraction.empty())
            failAsMalformed();
        long double value = 0;
        for (const char digit : whole)
            value = value * 10 + (digit - '0');
        long double scale = 1;
        for (const char digit : fraction) {
            scale /= 10;
            value += scale * (digit - '0');
        }
        return value;
    }

    int64_t unit(std::string_view symbol, bool alone) const
    {
        if (symbol.empty() && alone) {
            throw Error(Message::tr("\"%1\" has no unit; write it like %2s or %2ms")
                            .arg(excerpt(text_).trimmed(), excerpt(text_).remove('-').trimmed()));
        }
        if (symbol == "M" && alone) {
            throw Error(
                Message::tr("\"%1\" could mean minutes or months; write minutes like 5m and days like 30d")
                    .arg(excerpt(text_)));
        }
        for (const auto& [known, length] : durationUnits) {
            if (equalsIgnoringCase(symbol, known))
                return length.count();
        }
        failAsMalformed();
    }

    [[noreturn]] void failAsMalformed() const
    {
        throw Error(Message::tr("\"%1\" is not a duration; write it like 500ms, 1.5s, 10m or 1h30m")
                        .arg(excerpt(text_)));
    }

    std::string_view text_;
    std::string_view rest_;
};

} // namespace

Duration parseDuration(std::string_view text)
{
    return DurationParser(text).parse();
}

Duration parseTtl(std::string_view text)
{
    const Duration ttl = parseTtlOrZero(text);
    return ttl == 0s ? limits::defaultTtl : ttl;
}

Duration parseTtlOrZero(std::string_view text)
{
    const Duration ttl = parseDuration(text);
    if (ttl < 0s)
        throw Error(Message::tr("\"%1\" is negative; write a TTL like 10s").arg(excerpt(text)));
    return ttl == 0s ? ttl : std::max(ttl, limits::shortestTtl);
}

Duration parseLength(std::string_view text)
{
    const Duration length = parseDuration(text);
    if (length <= 0s)
        throw Error(Message::tr("\"%1\" must be more than zero; write it like 10m").arg(excerpt(text)));
    return length;
}

QString formatDuration(Duration duration)
{
    if (duration < 0s)
        return '-' + formatDuration(-duration);
    if (duration > 0s && duration < 1s)
        return QString::number(toSeconds(duration) * 1000, 'g', 6) + "ms";
    QString text;
    if (duration >= 1h)
        text += QString::number(duration / 1h) + 'h';
    if (duration % 1h >= 1min)
        text += QString::number(duration % 1h / 1min) + 'm';
    if (duration % 1min >= 1s || (text.isEmpty() && duration == 0s))
        text += QString::number(toSeconds(duration % 1min), 'g', 8) + 's';
    else if (duration % 1s > 0s)
        text += formatDuration(duration % 1s);
    return text;
}

} // namespace regwatch
