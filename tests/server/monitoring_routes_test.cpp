#include "tests/server/served_registry.h"
#include "tests/support/error_message.h"
#include "tests/support/test_suite.h"

using namespace regwatch::test;

class MonitoringRoutesTest : public QObject {
    Q_OBJECT

    static QString promtoolsComplaints(const QByteArray& page)
    {
        QProcess promtool;
        promtool.setProcessChannelMode(QProcess::MergedChannels);
        promtool.start("promtool", {"check", "metrics"});
        promtool.write(page);
        promtool.closeWriteChannel();
        if (!promtool.waitForFinished(60'000))
            return "promtool: " + promtool.errorString();
        return promtool.exitCode() == 0 ? QString() : "failed: " + promtool.readAll();
    }

private slots:
    void statsHoldTheSevenMetrics()
    {
        const ServedRegistry server;
        QCOMPARE(server.getJson("/stats")["expiration_ratio"], QJsonValue(0));
        server.provide(
            R"("a":{"value":1,"ttl":"1h"},"b":{"value":1,"ttl":"3h"},"c":{"value":1,"ttl":"1ms"})");
        QCOMPARE(server.events("type=expired&wait=5m"), "expired c");
        server.get("/consumer?names=a,b");
        const QJsonObject stats = server.getJson("/stats");
        QCOMPARE(stats["registers"].toInt(), 2);
        QCOMPARE(stats["created"].toInt(), 3);
        QCOMPARE(stats["expired"].toInt(), 1);
        QCOMPARE(stats["reads"].toInt(), 2);
        QCOMPARE(stats["average_ttl_seconds"].toDouble(), 7200.0);
        QCOMPARE(stats["expiration_ratio"].toDouble(), 1.0 / 3);
        for (const char* rate : {"creation_rate", "expiration_rate", "update_rate", "read_rate"})
            QVERIFY2(stats[rate].toDouble() > 0, rate);
        QCOMPARE(server.request("GET", "/healthz").status, 200);

        const QByteArray page = server.get("/metrics");
        REGWATCH_CONTAINS(page, "\nregwatch_registers 2\n");
        REGWATCH_CONTAINS(page, "\nregwatch_registers_missing 1\n");
        QCOMPARE(promtoolsComplaints(page), "");
    }

    void registerMetricsSurviveAnyNameAndNumber()
    {
        const ServedRegistry server;
        server.provide(
            "\"a\\\"} 1 \\\\温\":{\"value\":-2.50e1,\"ttl\":\"1h\"},\"on\":{\"value\":true,\"ttl\":\"1h\"},"
            R"("huge":{"value":-1e999,"ttl":"1h"},"tiny":{"value":1e-999,"ttl":"1h"},)"
            R"("text":{"value":"1","ttl":"1h"},"gone":{"value":1,"ttl":"1ms"})");
        QCOMPARE(server.events("type=expired&wait=5m"), "expired gone");
        const QByteArray page = server.get("/metrics/registers");
        QCOMPARE(page.split('\n').mid(2),
                 QByteArrayList({"regwatch_register_value{name=\"a\\\"} 1 \\\\温\"} -25",
                                 R"(regwatch_register_value{name="on"} 1)",
                                 R"(regwatch_register_value{name="huge"} -Inf)",
                                 R"(regwatch_register_value{name="tiny"} 0)", ""}));
        QCOMPARE(promtoolsComplaints(page), "");
    }
};

REGWATCH_TEST(MonitoringRoutesTest)
#include "monitoring_routes_test.moc"
