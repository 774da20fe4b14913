#include "core/base/limits.h"
#include "tests/support/test_suite.h"
#include "tests/ui/models/feed_fixture.h"
#include "ui/models/event_log_model.h"

#include <QAbstractItemModelTester>

using namespace regwatch;
using namespace regwatch::test;
using namespace regwatch::ui;

class EventLogModelTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithANaiveLog()
    {
        constexpr qsizetype capacity = 50;
        EventLogModel model(nullptr, capacity);
        const QAbstractItemModelTester tester(&model);
        QRandomGenerator random(3);
        const EventFilter filters[] = {{}, {.name = " N1"}, {.types = {EventType::Expired}, .branch = "b0"}};
        QList<Event> all;

        for (int round = 0; round < 100; ++round) {
            EventPage page;
            for (int count = int(random.bounded(round % 10 == 0 ? 120 : 15)); count > 0; --count) {
                page.events +=
                    Event{.id = EventId(all.size() + page.events.size()),
                          .type = EventType(random.bounded(3)),
                          .name = QString("b%1.n%2").arg(random.bounded(2)).arg(random.bounded(3)).toUtf8()};
            }
            const int filter = round / 7 % 3;
            model.setFilter(filters[filter]);
            model.append(page);
            all += page.events;

            QList<Event> expected = all.last(std::min(capacity, all.size()));
            expected.removeIf([&](const Event& event) {
                return (filter == 1 && !event.name.endsWith("n1")) ||
                       (filter == 2 && (event.type != EventType::Expired || !event.name.startsWith("b0")));
            });
            QCOMPARE(model.snapshot(), expected);
        }
    }

    void boundsItsBytes()
    {
        EventLogModel model;
        const QByteArray value(limits::MiB, '1');
        for (int i = 0; i < 100; ++i)
            model.append({.events = {{.name = "a", .value = value}}});
        QCOMPARE(model.rowCount(), 31);
    }

    void marksAGapOnce()
    {
        EventLogModel model;
        model.setFilter({.name = "a"});
        model.append({.gap = true});
        model.append({.events = {{.name = "a"}}, .gap = true});
        QCOMPARE(model.rowCount(), 2);
        QCOMPARE(model.index(1, EventLogModel::EventColumn).data(), "Gap");
        QCOMPARE(model.snapshot().size(), 1);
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
        QCOMPARE(model.index(0, EventLogModel::DetailColumn).data(), "TTL ran out · last value 21.50");

        fixture.feed.setSource(nullptr);
        QCOMPARE(model.rowCount(), 0);
    }
};

REGWATCH_TEST(EventLogModelTest)
#include "event_log_model_test.moc"
