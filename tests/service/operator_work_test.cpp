#include "core/base/names.h"
#include "core/service/action_runner.h"
#include "core/service/row_reader.h"
#include "tests/service/clocked_service.h"
#include "tests/support/test_suite.h"

#include <QRandomGenerator>

using namespace regwatch;

class OperatorWorkTest : public QObject {
    Q_OBJECT

    static Result<qint64> perform(test::ClockedService& clocked, const Action& action)
    {
        return clocked.await<qint64>([&](const auto& then) { runAction(clocked.service, action, then); });
    }

private slots:
    void snapshotAndDeltasAddUpToTheRegistry_data()
    {
        QTest::addColumn<QByteArray>("branch");
        QTest::newRow("all") << QByteArray();
        QTest::newRow("one branch") << QByteArray("b1");
    }

    void snapshotAndDeltasAddUpToTheRegistry()
    {
        QFETCH(QByteArray, branch);
        test::ClockedService clocked;
        QRandomGenerator random(3);
        QMap<QByteArray, QByteArray> expected;
        QMap<RowId, Row> rows;
        RowQuery query{.branch = branch};
        const auto follow = [&] {
            query.limit = random.bounded(1, 60);
            const RowPage page =
                *clocked.await<RowPage>([&](const auto& then) { readRows(clocked.service, query, then); });
            if (page.reset)
                rows.clear();
            for (const Row& row : page.rows)
                rows[row.id] = row;
            for (const RowId id : page.gone)
                rows.remove(id);
            query.since = page.cursor;
            return page.more;
        };

        for (int step = 0; step < 20'000; ++step) {
            const QByteArray name =
                QStringLiteral("b%1.%2").arg(random.bounded(3)).arg(random.bounded(100)).toUtf8();
            if (random.bounded(3) == 0) {
                clocked.service.submit({Command::Kind::Withdraw, {{view(name)}}});
                expected.remove(name);
            } else {
                clocked.write(view(name), std::to_string(step));
                if (isInBranch(view(name), view(branch)))
                    expected[name] = QByteArray::number(step);
            }
            if (random.bounded(20) == 0)
                follow();
            if (step % 1000 != 999)
                continue;
            for (int passes = 2; passes > 0;) // the one under way, and one for what changed behind it
                passes -= follow() ? 0 : 1;
            QMap<QByteArray, QByteArray> seen;
            for (const Row& row : rows)
                seen[row.name] = row.value;
            QCOMPARE(rows.size(), expected.size());
            QCOMPARE(seen, expected);
        }
    }

    void theMissingCanBeFollowedAlone()
    {
        test::ClockedService clocked;
        RowQuery query{.onlyMissing = true};
        const auto follow = [&] {
            const RowPage page =
                *clocked.await<RowPage>([&](const auto& then) { readRows(clocked.service, query, then); });
            query.since = page.cursor;
            return page;
        };
        clocked.write("dead", "1", 1s);
        clocked.write("live", "1", 1h);
        clocked.pass(2s);
        clocked.service.submit({Command::Kind::Reap, {{"dead"}}});
        const RowPage snapshot = follow();
        QCOMPARE(snapshot.rows.size(), 1);
        QCOMPARE(snapshot.rows.first().name, "dead");

        clocked.write("dead");
        const RowPage change = follow();
        QVERIFY(change.rows.isEmpty());
        QCOMPARE(change.gone, {snapshot.rows.first().id});
    }

    void theMissingIncludeThoseThatTheSweepHasYetToReach()
    {
        test::ClockedService clocked;
        clocked.write("dead", "1", 1h);
        clocked.pass(2h);
        const RowPage page = *clocked.await<RowPage>(
            [&](const auto& then) { readRows(clocked.service, {.onlyMissing = true}, then); });
        QCOMPARE(page.rows.size(), 1);
        QVERIFY(page.rows.first().missing);
    }

    void aLargeActionLetsOtherWorkInAndHitsEachRegisterOnce()
    {
        test::ClockedService clocked;
        for (int index = 0; index < 20'000; ++index)
            clocked.write("site3." + std::to_string(index));
        clocked.write("site30.x");
        qint64 activeInBetween = 0;
        QTimer::singleShot(0, this, [&] { activeInBetween = clocked.service.registry().counts().active; });
        QCOMPARE(*perform(clocked, {Action::Kind::Request, {"site3.7"}, "site3", "5"}), 20'000);
        QCOMPARE(activeInBetween, 20'001);

        QTimer::singleShot(0, this, [&] { activeInBetween = clocked.service.registry().counts().active; });
        QCOMPARE(*perform(clocked, {Action::Kind::Expire, {}, "site3"}), 20'000);
        QVERIFY(activeInBetween > 1 && activeInBetween < 20'001);
        QCOMPARE(clocked.service.registry().counts().active, 1);
    }

    void unmutingABranchLiftsTheMutesInIt()
    {
        test::ClockedService clocked;
        QCOMPARE(*perform(clocked,
                          {.kind = Action::Kind::Mute, .names = {"a.1", "ab"}, .branch = "a", .length = 1h}),
                 3);
        QCOMPARE(*perform(clocked, {.kind = Action::Kind::Unmute, .branch = "a"}), 2);
        QCOMPARE(clocked.service.status().mutes.size(), 1);
        QCOMPARE(clocked.service.status().mutes.first().branch, "ab");

        QCOMPARE(*perform(clocked, {.kind = Action::Kind::Mute, .names = {"site1.", ""}, .length = 1h}), 2);
        QCOMPARE(*perform(clocked, {.kind = Action::Kind::Unmute, .names = {""}}), 1);
        QCOMPARE(*perform(clocked, {.kind = Action::Kind::Unmute, .names = {"site1"}}), 1);
        QCOMPARE(clocked.service.status().mutes.size(), 1);
    }
};

REGWATCH_TEST(OperatorWorkTest)
#include "operator_work_test.moc"
