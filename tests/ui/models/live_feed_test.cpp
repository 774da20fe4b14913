#include "tests/support/test_suite.h"
#include "tests/ui/models/feed_fixture.h"

#include <QSignalSpy>

using namespace regwatch;
using namespace regwatch::test;
using namespace regwatch::ui;

class LiveFeedTest : public QObject {
    Q_OBJECT

private slots:
    void loadsASnapshotAndFollowsChanges()
    {
        FeedFixture fixture;
        fixture.source.pageLimit = 3;
        for (int i = 0; i < 10; ++i)
            fixture.source.put(QByteArray::number(i));
        QCOMPARE(fixture.feed.state(), LiveFeed::ConnectionState::Connecting);
        QCOMPARE(fixture.feed.status().role, Role::Anyone);

        QTRY_COMPARE(fixture.feed.state(), LiveFeed::ConnectionState::Live);
        QCOMPARE(fixture.feed.rows().size(), 10);
        QCOMPARE(fixture.feed.status().role, Role::Operator);

        fixture.source.remove("3");
        fixture.source.put("heir of its id", "7");
        QTRY_VERIFY(fixture.feed.rows().find("heir of its id"));
        QVERIFY(!fixture.feed.rows().find("3"));
    }

    void keepsSlotsThroughASnapshot()
    {
        RowStore store;
        store.apply(
            {.reset = true, .rows = {{.id = 0, .name = "a"}, {.id = 1, .name = "b"}, {.id = 2, .name = "c"}}},
            {});
        const Slot slot = store.slotOf("a");

        store.apply({.reset = true, .more = true, .rows = {{.id = 0, .name = "c"}}}, {});
        QCOMPARE(store.size(), 3);
        store.apply({.rows = {{.id = 1, .name = "a"}}, .gone = {99}}, {});
        QCOMPARE(store.slotOf("a"), slot);
        QVERIFY(!store.find("b"));

        // The name comes back under a new id before the old one is reported gone.
        store.apply({.rows = {{.id = 5, .name = "a"}}}, {});
        store.apply({.gone = {1}}, {});
        QCOMPARE(store.slotOf("a"), slot);
        QCOMPARE(store.size(), 2);
    }

    void pausesRowsEventsAndClockButNotStatus()
    {
        FeedFixture fixture;
        fixture.source.put("a");
        fixture.settle();
        const QSignalSpy events(&fixture.feed, &LiveFeed::eventsArrived);
        const Time pausedAt = fixture.now;
        fixture.feed.setPaused(true);

        fixture.now += 1min;
        fixture.source.expire("a");
        fixture.source.status.missing = 1;
        QTRY_COMPARE(fixture.feed.status().missing, 1);
        QCOMPARE(fixture.feed.now(), pausedAt);
        QCOMPARE(fixture.feed.rows().find("a")->state, State::Active);
        QCOMPARE(events.size(), 0);

        fixture.feed.setPaused(false);
        QTRY_COMPARE(fixture.feed.rows().find("a")->state, State::Expired);
        QTRY_COMPARE(events.size(), 1);
        QCOMPARE(fixture.feed.now(), fixture.now);
    }

    void goesStaleAndRecovers()
    {
        FeedFixture fixture;
        fixture.source.put("stays");
        fixture.source.put("goes");
        fixture.settle();
        const Time lostAt = fixture.now;

        fixture.source.setFailure(Error("Connection refused", Error::Kind::Unavailable));
        QTRY_COMPARE(fixture.feed.state(), LiveFeed::ConnectionState::Offline);
        fixture.now += 1h;
        QCOMPARE(fixture.feed.connectionError()->message(), "Connection refused");
        QCOMPARE(std::chrono::round<std::chrono::hours>(wallNow() - *fixture.feed.staleSince()), 1h);
        QCOMPARE(fixture.feed.now(), lostAt);
        QCOMPARE(fixture.feed.rows().size(), 2);

        fixture.source.remove("goes");
        fixture.source.restart();
        fixture.source.setFailure({});
        QTRY_COMPARE_WITH_TIMEOUT(fixture.feed.state(), LiveFeed::ConnectionState::Live, 30'000);
        QVERIFY(!fixture.feed.connectionError() && !fixture.feed.staleSince());
        QCOMPARE(fixture.feed.rows().size(), 1);
    }

    void noticesAServerThatHangs()
    {
        struct HungSource : FakeSource {
            void fetchStatus(QObject*, Then<Status>) override {}
        } source;
        LiveFeed feed;
        feed.setSource(&source);
        QTRY_COMPARE_WITH_TIMEOUT(feed.state(), LiveFeed::ConnectionState::Offline, 30'000);
        QCOMPARE(feed.connectionError()->kind(), Error::Kind::Unavailable);
        QVERIFY(!feed.staleSince());
    }

    void restsWhileHidden()
    {
        FeedFixture fixture;
        fixture.settle();
        fixture.feed.setVisible(false);
        const int fetches = fixture.source.rowFetches;
        QElapsedTimer hidden;
        hidden.start();
        FeedFixture shown;
        for (int i = 0; i < 10; ++i) {
            const QByteArray value = QByteArray::number(i);
            fixture.source.put("a", value);
            shown.source.put("a", value);
            QTRY_VERIFY(shown.feed.rows().find("a") && shown.feed.rows().find("a")->value == value);
        }
        QCOMPARE_LE(fixture.source.rowFetches - fetches, 1 + hidden.elapsed() / 5000);

        fixture.feed.setVisible(true);
        QTRY_COMPARE(fixture.feed.rows().find("a")->value, "9");
    }

    void hearsNothingFromAFormerSource()
    {
        FeedFixture fixture;
        fixture.source.put("old");
        fixture.settle();
        FakeSource other;
        other.put("new");

        fixture.source.put("late");
        fixture.feed.setSource(&other);
        QCOMPARE(fixture.feed.rows().size(), 0);
        QTRY_COMPARE(fixture.feed.state(), LiveFeed::ConnectionState::Live);
        QCOMPARE(fixture.feed.rows().size(), 1);
        QVERIFY(fixture.feed.rows().find("new"));
    }
};

REGWATCH_TEST(LiveFeedTest)
#include "live_feed_test.moc"
