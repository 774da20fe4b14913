// What other programs answer: a server to the window and the command line, and a receiver to an alert.
#include "core/base/text.h"
#include "core/config/replies.h"
#include "core/notify/attempt.h"
#include "core/protocol/history.h"
#include "core/protocol/incidents.h"
#include "core/protocol/refusals.h"
#include "core/protocol/rows.h"
#include "tests/fuzz/fuzzer.h"

void regwatch::fuzz::tryInput(std::string_view input)
{
    const auto tryWith = [input](auto decode) { accepted([&] { return decode(input); }); };
    tryWith(decodeRegisterHistory);
    tryWith(decodeAvailability);
    tryWith(decodeIncidentPage);
    tryWith(decodeRefusals);
    tryWith(decodeRowPage);
    tryWith(config::decodeApplied);
    tryWith(config::decodeTestResult);
    check(parseRetryAfter(toBytes(input), someTime) >= 0s);
}
