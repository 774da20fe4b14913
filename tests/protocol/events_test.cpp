#include "core/protocol/events.h"
#include "tests/support/error_message.h"
#include "tests/support/test_suite.h"

using namespace regwatch;

class EventsTest : public QObject {
    Q_OBJECT

private slots:
    void theFeedHasItsDocumentedForm()
    {
        const Event event{12,    EventType::Expired, Cause::Ttl, WallTime(86'400'250ms), "a",
                          "1.0", R"({"u":"C"})"};
        QCOMPARE(encodeEventPage({{event}, "c", false}).c_str(),
                 R"({"events":[{"id":"12","type":"expired","time":"1970-01-02T00:00:00.250Z","name":"a",)"
                 R"("value":1.0,"metadata":{"u":"C"},"cause":"ttl"}],"cursor":"c","gap":false})");
    }

    void everyTypeComesBackUnchanged()
    {
        EventPage page{.cursor = "c", .gap = true};
        for (int type = 0; type <= int(EventType::Unmuted); ++type) {
            page.events += Event{.id = ~EventId(type),
                                 .type = EventType(type),
                                 .cause = Cause(type % 4),
                                 .time = WallTime(1'800'000'000s),
                                 .name = "a\"b",
                                 .value = type % 2 == 0 ? "" : "null",
                                 .length = type * 1min};
        }
        const EventPage read = decodeEventPage(encodeEventPage(page));
        QVERIFY(read.events == page.events);
        QVERIFY(read.gap);
    }

    void queriesComeBackUnchanged()
    {
        EventQuery query{"now", 2s, {EventType::Held, EventType::Expired}, "a", "a.b c", 5, true};
        query.before = 12;
        query.search = "kühl* & +";
        query.byOperator = true;
        QVERIFY(parseEventQuery(Query(encodeEventQuery(query))) == query);
    }

    void typesRepeatOrSplitInAnyCase()
    {
        const EventQuery query = parseEventQuery(Query("type=EXPIRED,+created&Type=set&type=set&since=NOW"));
        QCOMPARE(query.types, QList({EventType::Expired, EventType::Created, EventType::Set}));
        QCOMPARE(query.since, "now");
    }

    void unknownChoicesListTheKnownOnes()
    {
        REGWATCH_CONTAINS(test::errorMessage([] { parseEventQuery(Query("type=expire")); }),
                          "type: \"expire\" is not one of: created, expired, withdrawn");
        REGWATCH_CONTAINS(test::errorMessage([] { parseEventQuery(Query("newest=yes")); }), "false, true");
        REGWATCH_CONTAINS(test::errorMessage([] { parseEventQuery(Query("before=-3")); }),
                          "the id of an event");
    }
};

REGWATCH_TEST(EventsTest)
#include "events_test.moc"
