#include "core/base/limits.h"
#include "core/text/duration.h"
#include "core/text/timestamp.h"
#include "tests/fuzz/fuzzer.h"

void regwatch::fuzz::tryInput(std::string_view input)
{
    if (const auto duration = accepted([&] { return parseDuration(input); })) {
        // Go's own maximum, which clients may send, lies some minutes past the documented one.
        check(std::chrono::abs(*duration) < limits::longestDuration + 1h);
        if (std::chrono::abs(*duration) <= limits::longestDuration)
            check(parseDuration(formatDuration(*duration).toStdString()) == *duration);
    }
    if (const auto ttl = accepted([&] { return parseTtl(input); }))
        check(*ttl >= limits::shortestTtl);
    if (const auto length = accepted([&] { return parseLength(input); }))
        check(*length > 0s);
    accepted([&] { return parseTypedTime(input, someTime); });
}
