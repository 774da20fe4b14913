#include "tests/cli/command.h"
#include "tests/server/served_registry.h"
#include "tests/support/error_message.h"
#include "tests/support/test_suite.h"

#include <QDirIterator>

using namespace regwatch::test;

/// The history of the real program, through its routes and its command line.
class ServedHistoryTest : public QObject {
    Q_OBJECT

    static QByteArray get(const ServerProcess& server, const QByteArray& target)
    {
        return RawClient(server.url()).request("GET", target).body;
    }
    static void provide(const ServerProcess& server, const QByteArray& members)
    {
        QCOMPARE(RawClient(server.url()).request("PUT", "/provider", registers(members)).status, 204);
    }
    static QString run(const ServerProcess& server, const QStringList& arguments)
    {
        return regwatch::test::Command(server.url(), arguments).outcome();
    }
    static int historyFilesOf(const ServerProcess& server)
    {
        int count = 0;
        for (QDirIterator file(server.home(), {"*.history"}, QDir::Files | QDir::Hidden,
                               QDirIterator::Subdirectories);
             file.hasNext(); file.next())
            ++count;
        return count;
    }

private slots:
    void aStopLosesNothing_data()
    {
        QTest::addColumn<bool>("onRedis");
        QTest::newRow("file") << false;
        QTest::newRow("Redis") << true;
    }

    void aStopLosesNothing()
    {
        QFETCH(bool, onRedis);
        std::optional<RedisProcess> redis;
        const ReservedPort port;
        ServerProcess server(onRedis ? QStringList{"--store", redis.emplace().url(), "--listen",
                                                   "127.0.0.1:" + QString::number(port.number())}
                                     : QStringList());
        provide(server, R"("a":{"value":1.50,"ttl":"1h"})");
        QCOMPARE(server.stop(), 0);
        QVERIFY(server.start());
        provide(server, R"("a":{"value":2e0,"ttl":"1h"})");
        REGWATCH_AWAIT(jsonOf(get(server, "/history?name=a"))["samples"].toArray().size(), 2);
        REGWATCH_CONTAINS(get(server, "/history?name=a&from=1h"), QRegularExpression(R"(:1\.50\}.*:2e0\})"));
        QVERIFY(jsonOf(get(server, "/availability"))["blind_seconds"].toDouble() > 0);
        QCOMPARE(jsonOf(get(server, "/stats"))["created"].toInt(), 1);
        REGWATCH_CONTAINS(get(server, "/metrics"), "\nregwatch_registers_created_total 0\n");
        QCOMPARE(historyFilesOf(server), 1);
    }

    void theCommandLineShowsValuesOutagesAndEvents()
    {
        const ServerProcess server;
        provide(server, R"("=s1.m":{"value":{"motor.temp":50,"motor":{"temp":999}},"ttl":"1h"},)"
                        R"("s2.dead":{"value":"=x","ttl":"1ms"})");
        REGWATCH_AWAIT(jsonOf(get(server, "/availability"))["registers"].toInt(), 2);
        REGWATCH_AWAIT(jsonOf(get(server, "/availability"))["outages"].toInt(), 1);
        REGWATCH_CONTAINS(run(server, {"history", "s2.dead"}),
                          QRegularExpression("=x[^$]*silent for .* so far"));
        REGWATCH_CONTAINS(run(server, {"history", "s2.dead", "-f", "csv"}), "Z,'=x,false\r\n");
        REGWATCH_CONTAINS(run(server, {"history", "=s1.m", "--field", "motor.temp", "-f", "json"}), ":999}");
        REGWATCH_CONTAINS(run(server, {"history", "=s1.m", "--from", "2999-01-01"}), ":999}");
        REGWATCH_CONTAINS(run(server, {"history", "nobody"}), "in this period\nexit 1");
        REGWATCH_CONTAINS(run(server, {"report"}),
                          QRegularExpression(R"(\ns2 .*\n=s1 +100.000% +1 +0 .*\n\(all\))"));
        REGWATCH_CONTAINS(run(server, {"report", "--from", "1d", "-f", "csv"}), "\r\n'=s1,1.00000000,1,0,");
        REGWATCH_CONTAINS(run(server, {"report", "--from", "1d", "--to", "2d"}),
                          QRegularExpression("later[^$]*exit 2"));
        QCOMPARE(run(server, {"events", "--from", "1h"}).count('\n'), 3);
        QCOMPARE(run(server, {"events", "--to", "1h"}) + run(server, {"events", "--from", "2999-01-01"}), "");
        REGWATCH_CONTAINS(get(server, "/metrics/registers"),
                          "regwatch_register_value{name=\"=s1.m\",field=\"\\\"motor.temp\\\"\"} 50\n"
                          "regwatch_register_value{name=\"=s1.m\",field=\"motor.temp\"} 999\n");
        QCOMPARE(historyFilesOf(server), 0);
    }

    void badQueriesNameTheirFault()
    {
        const ServerProcess server;
        for (const char* query :
             {"/history?", "/history?name=a&points=-1", "/history?name=a&to=soon", "/availability?buckets=x"})
            REGWATCH_CONTAINS(get(server, query),
                              QRegularExpression("^..error...(name|points|to|buckets): "));
        const QJsonObject huge = jsonOf(
            get(server, "/availability?buckets=999999&offset=2147483647&from=0001-01-01&to=9999-01-01"));
        QCOMPARE(huge["strip"].toArray().size(), 1000);
        REGWATCH_CONTAINS(get(ServerProcess({"--history", "OFF"}), "/availability"), "--history off");
    }

    void aHistoryThatCannotBeWrittenIsAnIncident()
    {
        const ServerProcess server({"--history", "/dev/null/history", "--alert-window", "50ms"});
        provide(server, R"("a":{"value":1})");
        REGWATCH_AWAIT_TRUE(get(server, "/incidents").contains("cannot use the history /dev/null/history"));
    }

    void theDemoHasADayBehindIt()
    {
        const ServerProcess server({"--demo"});
        QVERIFY(jsonOf(get(server, "/history?name=site1.gw1.temp1&to=1h"))["samples"].toArray().size() > 500);
        const QJsonObject day = jsonOf(get(server, "/availability?to=1m"));
        QVERIFY(day["outages"].toInt() > 10 && day["blind_seconds"].toDouble() > 0 &&
                day["muted_seconds"].toDouble() > 0);
        QVERIFY(jsonOf(get(server, "/operator/history?span=24h"))["samples"].toArray().size() > 300);

        // The live fleet takes over without a gap, and is not counted as new.
        const QByteArray name = "/history?name=config.poll_interval";
        REGWATCH_AWAIT(jsonOf(get(server, name))["gaps"].toArray().size(), 0);
        QVERIFY(jsonOf(get(server, "/stats"))["recently_created"].toInt() < 30);
        QCOMPARE(historyFilesOf(server), 0);
        REGWATCH_CONTAINS(run(server, {"--demo", "--history", server.home() + "/real"}),
                          "leave out --history");
    }
};

REGWATCH_TEST(ServedHistoryTest)
#include "served_test.moc"
