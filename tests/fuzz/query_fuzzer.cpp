#include "core/base/limits.h"
#include "core/wire/operator_events.h"
#include "core/wire/query.h"
#include "tests/fuzz/fuzzer.h"

void regwatch::fuzz::tryInput(std::string_view input)
{
    std::string encoded;
    wire::appendParameter(encoded, "key", input);
    check(wire::Query(encoded).value("key") == input);

    if (const auto names = accepted([&] { return wire::Query(input).names(); })) {
        std::string again;
        for (const std::string& name : *names)
            wire::appendParameter(again, "name", name);
        check(wire::Query(again).names() == *names);
    }
    if (const auto events = accepted([&] { return wire::parseEventQuery(wire::Query(input)); }))
        check(events->limit > 0 && events->limit <= limits::largestPageSize);
}
