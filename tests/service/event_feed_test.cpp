#include "core/service/event_reader.h"
#include "tests/service/clocked_service.h"
#include "tests/support/test_suite.h"

#include <QRandomGenerator>

using namespace regwatch;

class EventFeedTest : public QObject {
    Q_OBJECT

    static EventPage read(test::ClockedService& clocked, const EventQuery& query)
    {
        return *clocked.await<EventPage>([&](const auto& then) { readEvents(clocked.service, query, then); });
    }

    static QByteArrayList namesOf(const EventPage& page)
    {
        QByteArrayList names;
        for (const Event& event : page.events)
            names << event.name;
        return names;
    }

private slots:
    void pagesOfAnySizeAddUpToTheWholeFeed()
    {
        test::ClockedService clocked;
        QRandomGenerator random(5);
        QByteArrayList expected;
        QByteArrayList received;
        EventQuery query{.branch = "in"};
        for (int index = 0; index < 6000; ++index) {
            const QByteArray name = (random.bounded(3) == 0 ? "in." : "inner.") + QByteArray::number(index);
            clocked.write(view(name), std::string(random.bounded(1, 2000), '1'), 1000h);
            if (name.startsWith("in."))
                expected << name;
            if (random.bounded(1000) == 0) { // ids jump, and nothing is lost
                clocked.pass(1s);
                clocked.service.submit({Command::Kind::Resume});
            }
        }
        while (received.size() < expected.size()) {
            query.limit = random.bounded(1, 700);
            const EventPage page = read(clocked, query);
            QVERIFY(!page.gap && !page.events.isEmpty() && page.events.size() <= query.limit);
            received << namesOf(page);
            query.since = page.cursor;
        }
        QCOMPARE(received, expected);
        QCOMPARE(namesOf(read(clocked, query)), QByteArrayList());
        QCOMPARE(namesOf(read(clocked, {.branch = "in", .limit = 900, .newest = true})), expected.last(900));
        QCOMPARE(namesOf(read(clocked, {.name = expected.first(), .newest = true})), expected.first(1));
    }

    void pagesBackThroughAllThatMatches()
    {
        test::ClockedService clocked;
        QByteArrayList expected;
        for (int index = 0; index < 300; ++index) {
            const QByteArray name = (index % 3 == 0 ? "Pump." : "fan.") + QByteArray::number(index);
            clocked.write(view(name), std::string(1000, '1'), 1000h);
            if (index % 3 == 0)
                expected << name;
        }
        QByteArrayList received;
        EventQuery query{.limit = 7, .newest = true, .search = " pump.* "};
        for (EventPage page; !(page = read(clocked, query)).events.isEmpty();) {
            received = namesOf(page) + received;
            query.before = page.events.first().id;
        }
        QCOMPARE(received, expected);
    }

    void findsWhatOperatorsDidByNameAndNote()
    {
        test::ClockedService clocked;
        clocked.write("a");
        const std::vector<std::string> names{"a"};
        Command removal = Command::onNames(Action::Kind::Remove, names);
        removal.by = "night-shift";
        removal.note = "Replaced";
        clocked.service.submit(removal);
        for (const EventQuery& query :
             {EventQuery{.byOperator = true}, {.search = "NIGHT"}, {.search = "replace"}}) {
            const EventPage page = read(clocked, query);
            QCOMPARE(page.events.size(), 1);
            QCOMPARE(page.events.first().type, EventType::Removed);
        }
    }

    void aLongSearchEndsWithItsClient()
    {
        test::ClockedService clocked;
        for (int index = 0; index < 30; ++index)
            clocked.write("r" + std::to_string(index), std::string(600'000, '1'));
        const EventQuery query{.name = "r0", .newest = true};
        QCOMPARE(namesOf(read(clocked, query)), QByteArrayList{"r0"});
        const auto page = clocked.await<EventPage>(
            [&](const auto& then) { readEvents(clocked.service, query, then).lock()->end(); });
        QVERIFY(!page);
    }

    void aCursorThatCannotBeHonouredGetsAGap()
    {
        test::ClockedService clocked({.retention = {.count = 2}});
        const QByteArray start = read(clocked, {.since = "now"}).cursor;
        for (const char* name : {"a", "b", "c"})
            clocked.write(name);
        QTRY_VERIFY_WITH_TIMEOUT(read(clocked, {.since = start}).gap, 20'000);
        for (const QByteArray& since : {start, QByteArray("0"), QByteArray("junk"), QByteArray(19, '9')}) {
            const EventPage page = read(clocked, {.since = since, .wait = 10min});
            QVERIFY(page.gap);
            QCOMPARE(namesOf(page), QByteArrayList({"b", "c"}));
        }
        QVERIFY(!read(clocked, {}).gap);
    }

    void eventsPastTheirAgeGo()
    {
        test::ClockedService clocked({.retention = {.age = 1h}});
        const QByteArray start = read(clocked, {}).cursor;
        clocked.write("a", "1", 1000h);
        clocked.pass(2h);
        QTRY_VERIFY_WITH_TIMEOUT(read(clocked, {}).events.isEmpty(), 20'000);
        const EventPage page = read(clocked, {.since = start, .wait = 10min});
        QVERIFY(page.gap);
        QVERIFY(!read(clocked, {.since = page.cursor}).gap);
    }

    void retentionCountsFromWhenAnExpiryWasNoticed()
    {
        test::ClockedService clocked({.policy = {.grace = 24h}, .retention = {.age = 1h}});
        clocked.write("a");
        clocked.pass(2h);
        clocked.service.submit({Command::Kind::Reap, {{"a"}}});
        QTRY_VERIFY_WITH_TIMEOUT(read(clocked, {.types = {EventType::Created}}).events.isEmpty(), 20'000);
        QCOMPARE(namesOf(read(clocked, {.types = {EventType::Expired}})), QByteArrayList({"a"}));
    }

    void aBurstOfLargeExpiriesLosesNone()
    {
        test::ClockedService clocked;
        const std::string megabyte(1'000'000, '1');
        const QByteArray start = read(clocked, {}).cursor;
        for (int index = 0; index < 150; ++index)
            clocked.write(std::to_string(index), megabyte, 1ms);
        clocked.pass(1s);
        QTRY_COMPARE_WITH_TIMEOUT(clocked.service.registry().counts().active, 0, 20'000);
        QVERIFY(!read(clocked, {.since = start}).gap);
    }

    void aPageThatTakesSeveralTurnsCountsAgainstABudget()
    {
        test::ClockedService clocked;
        for (int index = 0; index < 15; ++index)
            clocked.write("r" + std::to_string(index), std::string(100'000, '1'));
        for (const bool newest : {false, true}) {
            const auto readWith = [&](const Reserve& reserve) {
                return clocked.await<EventPage>([&](const auto& then) {
                    readEvents(clocked.service, {.newest = newest}, then, reserve);
                });
            };
            size_t most = 0;
            const auto share = std::make_shared<int>();
            const auto page = readWith([&](size_t bytes) {
                most = std::max(most, bytes);
                return std::shared_ptr<void>(share);
            });
            QCOMPARE(page->events.size(), 15);
            QVERIFY(most > 1'000'000);
            QTRY_COMPARE(share.use_count(), 1);

            const auto refused = readWith([](size_t) -> std::shared_ptr<void> { throw shortOfMemory(); });
            QVERIFY(!refused);
            QCOMPARE(refused.error().kind(), Error::Kind::Unavailable);
        }
    }

    void theSweepWakesAListenerThatSleptThroughOtherEvents()
    {
        test::ClockedService clocked;
        const auto page = clocked.await<EventPage>([&](const auto& then) {
            readEvents(clocked.service, {.wait = 10min, .types = {EventType::Expired}}, then);
            clocked.write("a", "7", 5ms);
            clocked.pass(5ms);
        });
        QCOMPARE(namesOf(*page), QByteArrayList({"a"}));
        QCOMPARE(page->events.first().value, "7");
    }
};

REGWATCH_TEST(EventFeedTest)
#include "event_feed_test.moc"
