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
    std::string_view body = input;
    const std::string_view query = takeUntil(body, '\n');
    heartbeatToken(query, body);
    if (const auto heartbeat = accepted([&] { return parseHeartbeat({"a"}, query, body); }))
        check(compactJson(view(heartbeat->value)) == heartbeat->value && heartbeat->unit.isValidUtf8());
    if (const auto events = accepted([&] { return parseEventQuery(Query(input)); }))
        check(events->limit > 0 && events->limit <= limits::largestPageSize);
}
