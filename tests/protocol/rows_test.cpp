#include "core/protocol/rows.h"
#include "tests/support/error_message.h"
#include "tests/support/test_suite.h"

#include <QRandomGenerator>

using namespace regwatch;

class RowsTest : public QObject {
    Q_OBJECT

    static Row randomRow(QRandomGenerator& random)
    {
        const auto pick = [&](const QList<QByteArray>& choices) {
            return choices[random.bounded(choices.size())];
        };
        const auto json = [&] {
            return pick({"", "null", "1.0", "9007199254740993", R"({"b":[1e2],"a":"\u00e9"})"});
        };
        const auto flag = [&] { return random.bounded(2) == 1; };
        const auto length = [&] { return Duration(random.bounded(qint64(1) << random.bounded(50))); };
        return {.id = random.generate(),
                .state = State(random.bounded(3)),
                .cause = Cause(random.bounded(4)),
                .sliding = flag(),
                .missing = flag(),
                .flapping = flag(),
                .name = pick({"a", "site3.gw7.temp", "say \"hi\" \\", "温度"}),
                .value = json(),
                .metadata = pick({"", R"({"unit":"°C"})"}),
                .request = json(),
                .held = json(),
                .ttl = length(),
                .remaining = length() - length(),
                .holdRemaining = length(),
                .sinceCreated = length(),
                .sinceUpdate = length(),
                .shortestInterval = length(),
                .longestInterval = length()};
    }

private slots:
    void defaultsAreLeftOut()
    {
        const RowPage page{.rows = {{.id = 7, .name = "a", .value = "1.0", .ttl = 100s, .remaining = 1500us}},
                           .gone = {1, 2},
                           .cursor = "c"};
        QCOMPARE(
            encodeRowPage(page).c_str(),
            R"({"reset":false,"more":false,"registers":[{"id":7,"name":"a","state":"active","value":1.0,)"
            R"("ttl_ms":100000,"remaining_ms":1.5}],"gone":[1,2],"cursor":"c"})");
    }

    void randomPagesComeBackUnchanged()
    {
        QRandomGenerator random(5);
        RowPage page{.reset = true, .more = true, .gone = {0, 4'000'000'000}, .cursor = "e-12"};
        for (int i = 0; i < 2000; ++i)
            page.rows += randomRow(random);
        const RowPage read = decodeRowPage(encodeRowPage(page));
        QVERIFY(read.reset && read.more);
        QVERIFY(read.rows == page.rows);
        QCOMPARE(read.gone, page.gone);
        QCOMPARE(read.cursor, page.cursor);
    }

    void unknownFieldsAreSkipped()
    {
        const RowPage page =
            decodeRowPage(R"({"new":{"a":[1]},"registers":[{"x":1,"name":"a"}],"cursor":"c"})");
        QCOMPARE(page.rows.at(0).name, "a");
        QCOMPARE(page.cursor, "c");
    }

    void faultsNameTheirField()
    {
        REGWATCH_CONTAINS(test::errorMessage([] { decodeRowPage(R"({"registers":[{"ttl_ms":"x"}]})"); }),
                          "registers: ttl_ms: expected milliseconds");
    }

    void queriesComeBackUnchanged()
    {
        const RowQuery read = parseRowQuery(Query(encodeRowQuery({"a+b", 1500ms, "x &y", 20})));
        QCOMPARE(read.since, "a+b");
        QCOMPARE(read.wait, 1500ms);
        QCOMPARE(read.branch, "x &y");
        QCOMPARE(read.limit, 20);
        QCOMPARE(encodeRowQuery({}), "");
    }

    void longWaitsAndLimitsAreShortened()
    {
        const RowQuery query = parseRowQuery(Query("wait=1h&limit=99999999999999999999999"));
        QCOMPARE(query.wait, 10min);
        QCOMPARE(query.limit, 10'000);
        QCOMPARE(parseRowQuery(Query("wait=-1s&limit=")).wait, 0s);
        QCOMPARE(parseRowQuery(Query("limit=")).limit, 1000);
    }

    void badParametersAreNamed()
    {
        for (const QByteArray query :
             {"limit=0", "limit=-1", "limit=1.5", "wait=5", "prefix=%0A", "prefix=%FF"}) {
            QCOMPARE(test::errorMessage([&] { parseRowQuery(Query(query.constData())); }).section(':', 0, 0),
                     query.split('=').first());
        }
    }
};

REGWATCH_TEST(RowsTest)
#include "rows_test.moc"
