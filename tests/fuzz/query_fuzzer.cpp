#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/json/json_reader.h"
#include "core/protocol/events.h"
#include "core/protocol/heartbeat.h"
#include "core/protocol/query.h"
#include "tests/fuzz/fuzzer.h"

void regwatch::fuzz::tryInput(std::string_view input)
{
    std::string encoded;
    appendParameter(encoded, "key", input);
    check(Query(encoded).value("key") == input);

    if (const auto names = accepted([&] { return Query(input).names(); })) {
        std::string again;
        for (const std::string& name : *names)
            appendParameter(again, "name", name);
        check(Query(again).names() == *names);
    }
    heartbeatToken(input, input);
    if (const auto heartbeat = accepted([&] { return parseHeartbeat({"a"}, {}, input); }))
        check(compactJson(view(heartbeat->value)) == heartbeat->value);
    if (const auto events = accepted([&] { return parseEventQuery(Query(input)); }))
        check(events->limit > 0 && events->limit <= limits::largestPageSize);
}
