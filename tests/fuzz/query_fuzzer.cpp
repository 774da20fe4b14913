#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/json/json_reader.h"
#include "core/protocol/events.h"
#include "core/protocol/heartbeat.h"
#include "core/protocol/history.h"
#include "core/protocol/incidents.h"
#include "core/protocol/rows.h"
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
    heartbeatNameIn(query);
    accepted([&] { return parseHeartbeat(toBytes(query).split('/').mid(0, 2), {}, body); });
    if (const auto heartbeat = accepted([&] { return parseHeartbeat({"a"}, query, body); }))
        check(compactJson(view(heartbeat->value)) == heartbeat->value && heartbeat->unit.isValidUtf8());
    if (const auto events = accepted([&] { return parseEventQuery(Query(input)); }))
        check(events->limit > 0 && events->limit <= limits::largestPageSize);

    // The client asks with what it encodes, so the server must take that.
    const auto checkAskedAgain = [input](auto parse, auto encode) {
        if (const auto parsed = accepted([&] { return parse(Query(input), someTime); })) {
            const std::string again = encode(*parsed);
            check(accepted([&] { return encode(parse(Query(again), someTime)); }) == again);
        }
    };
    checkAskedAgain(parseHistoryQuery, encodeHistoryQuery);
    checkAskedAgain(parseAvailabilityQuery, encodeAvailabilityQuery);
    checkAskedAgain(parseIncidentQuery, encodeIncidentQuery);
    checkAskedAgain([](const Query& rows, WallTime) { return parseRowQuery(rows); }, encodeRowQuery);
}
