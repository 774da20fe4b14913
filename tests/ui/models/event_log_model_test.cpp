#include "core/base/limits.h"
#include "tests/support/test_suite.h"
#include "tests/ui/models/feed_fixture.h"
#include "ui/models/event_log_model.h"
#include "ui/style/theme.h"
#include "ui/views/event_table.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>

using namespace regwatch;
using namespace regwatch::test;
using namespace regwatch::ui;

class EventLogModelTest : public QObject {
    Q_OBJECT

private slots:
    void tellsSilenceFromExpiryAndPagesPastTheEndsOfGracePeriods()
    {
        using enum EventType;
        FeedFixture fixture;
        for (const Event& event : {Event{.type = Created, .value = "1"},
                                   {.type = Expired, .cause = Cause::Ttl, .value = "1", .length = 10s},
                                   {.type = Created, .value = "2", .length = 5min},
                                   {.type = Expired, .cause = Cause::Operator, .value = "2"}})
            fixture.source.addEvent(event);
        for (int count = 0; count < 10; ++count)
            fixture.source.addEvent({.type = Removed, .cause = Cause::Timeout});
        fixture.settle();
        EventLogModel model;
        model.follow(&fixture.feed);
        model.setFilter(EventQuery{.limit = 4});
        model.fetchMore({});
        QTRY_VERIFY(!model.isLoading());
        model.fetchMore({});
        fixture.source.addEvent({.type = Removed, .cause = Cause::Timeout});
        fixture.source.addEvent({.type = Removed, .cause = Cause::Operator});
        QTRY_COMPARE(model.rowCount(), 5);
        QStringList lines;
        for (int row = 0; row < model.rowCount(); ++row) {
            lines += model.index(row, EventLogModel::EventColumn).data().toString() + ": " +
                     model.index(row, EventLogModel::DetailColumn).data().toString();
        }
        QCOMPARE(lines, (QStringList{"Removed: by an operator", "Expired: last value 2 · by an operator",
                                     "Back: 2 · after 5 min", "Silent: last value 1", "New: 1"}));
    }

    void showsMutedSilenceInGrey()
    {
        FeedFixture fixture;
        EventLogModel model;
        model.follow(&fixture.feed);
        fixture.source.addEvent({.type = EventType::Expired, .name = "site7.a", .length = 10s});
        QTRY_COMPARE(model.rowCount(), 1);
        const QModelIndex cell = model.index(0, EventLogModel::EventColumn);
        const Colors colors = Colors::of(QGuiApplication::palette());
        QCOMPARE(cell.data(Qt::ForegroundRole), colors.critical);
        const QSignalSpy changes(&model, &EventLogModel::dataChanged);
        fixture.source.status.mutes += Mute{"site7", 1h};
        QTRY_COMPARE(changes.size(), 1);
        QCOMPARE(cell.data(Qt::ForegroundRole), colors.dimmed);
    }

    void alwaysHoldsAnUnbrokenStretchOfTheMatches()
    {
        constexpr int capacity = 50;
        FeedFixture fixture;
        EventLogModel model(nullptr, capacity);
        model.follow(&fixture.feed);
        const QAbstractItemModelTester tester(&model);
        QRandomGenerator random(3);
        const EventQuery filters[] = {{.limit = 20},
                                      {.limit = 9, .search = " N1"},
                                      {.types = {EventType::Expired}, .branch = "b0", .limit = 4}};
        QList<Event> newestFirst;

        for (int round = 0; round < 100; ++round) {
            const int filter = round / 11 % 3;
            model.setFilter(filters[filter]);
            model.fetchMore({});
            for (int count = int(random.bounded(round % 10 == 0 ? 120 : 15)); count > 0; --count) {
                newestFirst.prepend(
                    {.id = EventId(newestFirst.size() + 1),
                     .type = EventType(random.bounded(3)),
                     .name = QString("b%1.n%2").arg(random.bounded(2)).arg(random.bounded(3)).toUtf8()});
                fixture.source.addEvent(newestFirst.first());
            }
            fixture.settle();
            QTRY_VERIFY(!model.isLoading());

            QList<EventId> matches;
            for (const Event& event : std::as_const(newestFirst)) {
                if ((filter != 1 || event.name.endsWith("n1")) &&
                    (filter != 2 || (event.type == EventType::Expired && event.name.startsWith("b0"))))
                    matches += event.id;
            }
            QList<EventId> held;
            for (int row = 0; row < model.rowCount(); ++row)
                held += model.eventAt(row)->id;
            QVERIFY(!held.isEmpty() && held.size() <= capacity);
            QCOMPARE(held, matches.mid(model.hasNewest() ? 0 : matches.indexOf(held.first()), held.size()));
            QVERIFY(!model.hasOldest() || held.last() == matches.last());
        }
    }

    void aViewScrollsPastTheCapacityAndBack()
    {
        FeedFixture fixture;
        for (int count = 0; count < 500; ++count)
            fixture.source.addEvent({.name = "a"});
        fixture.settle();
        EventLogModel model(nullptr, 100);
        model.follow(&fixture.feed);
        model.setFilter(EventQuery{.limit = 40});
        EventTable table(&model, "events");
        table.resize(600, 200);
        table.show();
        QTRY_VERIFY(model.rowCount() > 0);
        QVERIFY(QTest::qWaitFor(
            [&] {
                QTest::keyClick(&table, Qt::Key_End);
                return model.hasOldest();
            },
            20'000));
        QCOMPARE(model.rowCount(), 100);
        QCOMPARE(model.eventAt(99)->id, 1U);

        fixture.source.addEvent({.name = "a"});
        fixture.settle();
        QTest::keyClick(&table, Qt::Key_Home);
        QTRY_VERIFY(model.eventAt(0) && model.eventAt(0)->id == 501);
    }

    void keepsOnlyTheStartOfALargeValue()
    {
        FeedFixture fixture;
        EventLogModel model;
        model.follow(&fixture.feed);
        fixture.source.addEvent({.name = "a", .value = QByteArray(limits::MiB, '1')});
        fixture.settle();
        QCOMPARE(model.eventAt(0)->value.size(), 1024);
    }

    void marksAGapOnce()
    {
        FeedFixture fixture;
        EventLogModel model;
        model.follow(&fixture.feed);
        emit fixture.feed.eventsArrived({.events = {{.id = 1, .name = "a"}}, .cursor = "1"});
        emit fixture.feed.eventsArrived({.cursor = "5", .gap = true});
        emit fixture.feed.eventsArrived({.events = {{.id = 9, .name = "a"}}, .cursor = "9", .gap = true});
        QCOMPARE(model.rowCount(), 3);
        QCOMPARE(model.index(1, EventLogModel::EventColumn).data(), "Gap");
    }

    void triesAgainAfterAFailure()
    {
        FeedFixture fixture;
        fixture.source.addEvent({.name = "a"});
        fixture.settle();
        EventLogModel model;
        model.follow(&fixture.feed);
        fixture.source.setFailure(Error("refused", Error::Kind::Unavailable));
        model.fetchMore({});
        QTRY_COMPARE(model.problem(), "refused");
        fixture.source.setFailure({});
        QTRY_COMPARE(model.rowCount(), 1);
    }

    void followsAFeed()
    {
        FeedFixture fixture;
        EventLogModel model;
        model.follow(&fixture.feed);
        fixture.source.addEvent({.name = "before"});
        fixture.source.put("a", "21.50");
        fixture.settle();
        fixture.source.expire("a");
        QTRY_COMPARE(model.rowCount(), 2);
        QCOMPARE(model.index(0, EventLogModel::DetailColumn).data(), "last value 21.50");

        fixture.feed.setSource(nullptr);
        QCOMPARE(model.rowCount(), 0);
    }
};

REGWATCH_TEST(EventLogModelTest)
#include "event_log_model_test.moc"
