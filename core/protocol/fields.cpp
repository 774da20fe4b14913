#include "core/protocol/fields.h"

#include "core/base/limits.h"
#include "core/text/timestamp.h"

#include <charconv>
#include <cmath>

namespace regwatch {

void writeMilliseconds(JsonWriter& writer, Duration duration)
{
    if (duration % 1ms == 0s)
        writer.integer(duration / 1ms);
    else
        writer.number(double(duration.count()) / 1000);
}

Duration readMilliseconds(JsonReader& reader)
{
    // A page holds thousands of these, and from_chars is several times as fast as JsonReader::number().
    const std::string_view text = reader.raw();
    double milliseconds = 0;
    if (std::from_chars(text.begin(), text.end(), milliseconds).ec != std::errc())
        throw Error(Message::tr("expected milliseconds, not %1").arg(excerpt(text, 40)));
    constexpr double longest = limits::longestDuration / 1ms;
    return Duration(std::llround(std::clamp(milliseconds, -2 * longest, 2 * longest) * 1000));
}

void writeTime(JsonWriter& writer, WallTime time)
{
    writer.string(formatTimestamp(time));
}

WallTime readTime(JsonReader& reader)
{
    return parseTimestamp(reader.string());
}

} // namespace regwatch
