#include "tests/support/error_message.h"
#include "tests/support/raw_client.h"
#include "tests/support/redis_process.h"
#include "tests/support/server_process.h"
#include "tests/support/test_suite.h"
#include "tests/support/webhook_receiver.h"

#include <QElapsedTimer>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <csignal>

namespace regwatch::test {

/// Notices if the machine holds a scenario up. A server takes a stall of over a second for a blind spot of
/// its own, and then rightly reports something else.
class StallWatch {
public:
    /// Runs the scenario, and again while it both was held up and saw something else.
    static QStringList run(const QStringList& expected,
                           const std::function<QStringList(StallWatch&)>& scenario)
    {
        constexpr int mostRuns = 10;
        for (int runs = 1;; ++runs) {
            StallWatch watch;
            if (QStringList seen = scenario(watch); seen == expected || !watch.stalled_ || runs == mostRuns)
                return seen;
        }
    }

    /// What went before may have taken any time.
    void start() { step_.start(); }
    void endStep(qint64 allowedMs = 500) { stalled_ = step_.restart() > allowedMs || stalled_; }
    /// Each look is a step. After a stall the condition may never come, so the wait is shorter then.
    bool await(const std::function<bool()>& condition)
    {
        const QDeadlineTimer afterStall(waitLimitMs / 4);
        bool holds = false;
        const auto look = [&] {
            holds = condition();
            endStep();
            return holds || (stalled_ && afterStall.hasExpired());
        };
        return QTest::qWaitFor(look, waitLimitMs) && holds;
    }

private:
    QElapsedTimer step_;
    bool stalled_ = false;
};

class AlertProcessTest : public QObject {
    Q_OBJECT

    static constexpr int patienceMs = 60'000;

    static int provide(const ServerProcess& server, const QString& name, const QString& ttl)
    {
        const QJsonObject registers{{name, QJsonObject{{"value", 1}, {"ttl", ttl}}}};
        const QByteArray body = QJsonDocument(QJsonObject{{"registers", registers}}).toJson();
        return RawClient(server.url()).request("PUT", "/provider", body).status;
    }

    static QJsonObject statsOf(const ServerProcess& server)
    {
        return QJsonDocument::fromJson(RawClient(server.url()).get("/stats").body).object();
    }

    static QJsonArray incidentsOf(const ServerProcess& server)
    {
        return QJsonDocument::fromJson(RawClient(server.url()).get("/incidents?state=all").body)["incidents"]
            .toArray();
    }

    /// By kind, since a busy machine may add alerts about a stall.
    static QList<QJsonObject> groupsOf(const WebhookReceiver& receiver, const QString& kind)
    {
        QList<QJsonObject> groups;
        for (const WebhookReceiver::Post& post : receiver.posts) {
            for (const QJsonValue group : post.json().value("groups").toArray()) {
                if (group["kind"] == kind)
                    groups += group.toObject();
            }
        }
        return groups;
    }

    static bool hasTold(const WebhookReceiver& receiver, const QString& text)
    {
        return std::ranges::any_of(receiver.posts,
                                   [&](const auto& post) { return post.text().contains(text); });
    }

private slots:
    void unsentAlertsSurviveAKillAndFailuresShowWithoutTheUrl()
    {
        WebhookReceiver receiver;
        receiver.answerWith(500);
        ServerProcess server({"--webhook", receiver.url(), "--alert-window", "50ms", "--log-level", "debug"});
        QCOMPARE(provide(server, "boiler", "50ms"), 204);
        QTRY_VERIFY_WITH_TIMEOUT(statsOf(server).contains("alert_problem"), patienceMs);

        const QByteArray metrics = RawClient(server.url()).get("/metrics").body;
        const QByteArray stats = RawClient(server.url()).get("/stats").body;
        QVERIFY(QString(metrics).contains(QRegularExpression("\nregwatch_alerts_unsent [1-9]")));
        QVERIFY(QString(metrics).contains(QRegularExpression("\nregwatch_alert_failures_total [1-9]")));
        QTRY_VERIFY_WITH_TIMEOUT(server.log().contains("the receiver answered HTTP 500"), patienceMs);
        QVERIFY(!(server.log() + metrics + stats).contains(WebhookReceiver::secret));

        REGWATCH_AWAIT_TRUE(statsOf(server)["write_lag_ms"] == 0);
        server.kill();
        const QString refused = std::exchange(receiver.posts, {}).first().id();
        receiver.answerWith(200);
        QVERIFY(server.start());
        REGWATCH_AWAIT_TRUE(statsOf(server)["alerts_unsent"] == 0 && !groupsOf(receiver, "silent").isEmpty());
        QCOMPARE(receiver.posts.first().id(), refused);
        QCOMPARE(groupsOf(receiver, "silent")[0].value("branch"), "boiler");
    }

    void aPauseIsBlamedOnTheServerAndADeathOnTheDevice_data()
    {
        QTest::addColumn<bool>("withRedis");
        QTest::addColumn<QString>("pause");
        QTest::addColumn<QString>("trouble");
        QTest::newRow("file, stopped") << false << "restart"
                                       << "stopped";
        QTest::newRow("file, paused") << false << "server"
                                      << "stalled";
        QTest::newRow("Redis, server paused") << true << "server"
                                              << "";
        QTest::newRow("Redis paused") << true << "redis"
                                      << "store_refused";
    }
    void aPauseIsBlamedOnTheServerAndADeathOnTheDevice()
    {
        QFETCH(bool, withRedis);
        QFETCH(QString, pause);
        QFETCH(QString, trouble);
        const QStringList expected{"told", "silent dead 1 ", "server  2 " + trouble, "logged"};
        const auto scenario = [&](StallWatch& watch) {
            const RedisProcess redis;
            WebhookReceiver receiver;
            ServerProcess server(QStringList{"--webhook", receiver.url(), "--alert-window", "1s"} +
                                 (withRedis ? QStringList{"--store", redis.url()} : QStringList()));
            const auto signal = [&](int number) {
                pause == "redis" ? redis.sendSignal(number) : server.sendSignal(number);
            };
            const auto returns = [&] { return provide(server, "returns", "1h") == 204; };
            watch.start();
            for (const char* name : {"returns", "dead"})
                provide(server, name, "2s");
            pause == "restart" ? void(server.stop()) : signal(SIGSTOP);
            watch.await([pauseEnd = QDeadlineTimer(2500)] { return pauseEnd.hasExpired(); });
            pause == "restart" ? void(server.start()) : signal(SIGCONT);
            watch.endStep(1000);

            QStringList seen;
            if (watch.await(
                    [&] { return returns() && hasTold(receiver, "`dead`: silent; regwatch itself"); }))
                seen += "told";
            for (const QJsonValue incident : incidentsOf(server)) {
                // A paused server also finds Redis late in answering, so there either cause is right.
                const bool hasCause = incident["kind"] == "server" && !trouble.isEmpty();
                seen += QString("%1 %2 %3 %4")
                            .arg(incident["kind"].toString(), incident["branch"].toString(),
                                 QString::number(incident["count"].toInt()),
                                 hasCause ? incident["trouble"].toString() : "");
            }
            if (watch.await([&] {
                    return returns() && server.log().contains("Registers that expired meanwhile: 2");
                }))
                seen += "logged";
            return seen;
        };
        QCOMPARE(StallWatch::run(expected, scenario), expected);
    }

    void aFullRedisIsToldWhileItLastsAndBlamesNoDevice()
    {
        const QStringList expected{"told while it lasts", "told of its end"};
        const auto scenario = [](StallWatch& watch) {
            const RedisProcess redis;
            WebhookReceiver receiver;
            ServerProcess server(
                {"--store", redis.url(), "--webhook", receiver.url(), "--alert-window", "1s"});
            const auto isTaken = [&](const QString& ttl) { return provide(server, "tries", ttl) == 204; };
            watch.start();
            QStringList seen;
            if (isTaken("3s") && redis.ask("config set maxmemory 1") == "OK" && watch.await([&] {
                    return !isTaken("3s") && hasTold(receiver, "maxmemory") &&
                           statsOf(server)["missing"] == 1;
                }))
                seen += "told while it lasts";
            if (redis.ask("config set maxmemory 0") == "OK" && watch.await([&] {
                    const QList<QJsonObject> groups = groupsOf(receiver, "server");
                    return isTaken("1h") && !groups.isEmpty() && groups.last()["closed"].toBool();
                }))
                seen += "told of its end";
            for (const QJsonValue incident : incidentsOf(server)) {
                if (incident["kind"] != "server")
                    seen += "blamed " + incident["branch"].toString();
            }
            return seen;
        };
        QCOMPARE(StallWatch::run(expected, scenario), expected);
    }

    void aDeadGatewayIsToldToBothWebhooksThroughToItsEnd_data()
    {
        QTest::addColumn<bool>("withRedis");
        QTest::newRow("file") << false;
        QTest::newRow("Redis") << true;
    }
    void aDeadGatewayIsToldToBothWebhooksThroughToItsEnd()
    {
        QFETCH(bool, withRedis);
        const RedisProcess redis;
        WebhookReceiver first;
        WebhookReceiver second;
        ServerProcess server(
            QStringList{"--webhook", first.url(), "--webhook", second.url(), "--alert-window", "100ms"} +
            (withRedis ? QStringList{"--store", redis.url()} : QStringList()));
        const auto send = [&](const QByteArray& method, const QByteArray& path, const QJsonObject& body) {
            return RawClient(server.url()).request(method, path, QJsonDocument(body).toJson()).status;
        };
        const auto writeAll = [&](const QString& ttl) {
            QJsonObject registers;
            for (int sensor = 0; sensor < 25; ++sensor)
                registers[QString("site.gw.s%1").arg(sensor)] = QJsonObject{{"value", 1}, {"ttl", ttl}};
            return send("PUT", "/provider", {{"registers", registers}});
        };
        const auto bothHave = [&](const QString& kind) {
            return !groupsOf(first, kind).isEmpty() && !groupsOf(second, kind).isEmpty() &&
                   statsOf(server)["alerts_unsent"] == 0;
        };
        QCOMPARE(writeAll("50ms"), 204);
        QTRY_VERIFY_WITH_TIMEOUT(bothHave("silent"), patienceMs);
        const QJsonValue id = groupsOf(first, "silent")[0].value("incident");
        QCOMPARE(send("POST", "/operator/ack", {{"names", QJsonArray{id}}, {"note", "on my way"}}), 200);
        QTRY_VERIFY_WITH_TIMEOUT(bothHave("acknowledged"), patienceMs);

        QCOMPARE(server.stop(), 0);
        QVERIFY(server.start());
        for (const QJsonValue incident : incidentsOf(server))
            QCOMPARE(incident["acknowledged"].isObject(), incident["id"] == id);
        QCOMPARE(writeAll("1h"), 204);
        QTRY_VERIFY_WITH_TIMEOUT(bothHave("back"), patienceMs);
        for (const char* kind : {"silent", "acknowledged", "back"}) {
            const QList<QJsonObject> groups = groupsOf(first, kind);
            QCOMPARE(groups, groupsOf(second, kind));
            QCOMPARE(groups.size(), 1);
            QCOMPARE(groups[0]["incident"], id);
            QCOMPARE(groups[0]["count"], 25);
        }
        const QJsonObject end = groupsOf(first, "back")[0];
        QVERIFY(end["closed"].toBool() && end["length_ms"].toDouble() >= 100);
    }

    /// With Redis a review is answered later, by when the next name is due.
    void aDeathIsToldWhileAFloodLasts()
    {
        const RedisProcess redis;
        WebhookReceiver receiver;
        const ServerProcess server(
            {"--store", redis.url(), "--webhook", receiver.url(), "--alert-window", "1s"});
        QJsonObject registers;
        for (int job = 1; job <= 3000; ++job)
            registers[QString("job%1").arg(job)] =
                QJsonObject{{"value", 1}, {"ttl", QString("%1ms").arg(20 * job)}};
        const QByteArray body = QJsonDocument(QJsonObject{{"registers", registers}}).toJson();
        QCOMPARE(RawClient(server.url()).request("PUT", "/provider", body).status, 204);
        for (const char* ttl : {"1h", "100ms"})
            QCOMPARE(provide(server, "pump", ttl), 204);

        const auto isOfPump = [](const QJsonObject& group) { return group["branch"] == "pump"; };
        QTRY_VERIFY_WITH_TIMEOUT(std::ranges::any_of(groupsOf(receiver, "silent"), isOfPump), patienceMs);
        QVERIFY(statsOf(server).value("registers").toInt() > 0);
    }

    void theUrlMayComeFromTheEnvironmentAndAHangingReceiverHoldsNothingUp()
    {
        WebhookReceiver receiver;
        receiver.hang();
        ServerProcess server({"--store", "memory", "--alert-window", "50ms"});
        const auto restartWith = [&](const QString& url) {
            server.kill();
            QProcessEnvironment environment = server.process().processEnvironment();
            environment.insert("REGWATCH_WEBHOOK", url);
            server.process().setProcessEnvironment(environment);
            return server.start();
        };
        QVERIFY(!restartWith("chat.example/s3cret"));
        REGWATCH_CONTAINS(server.log(), "REGWATCH_WEBHOOK: must start with");
        QVERIFY(!server.log().contains("s3cret"));

        const QStringList expected{"posted", "serves", "stopped"};
        const auto scenario = [&](StallWatch& watch) {
            receiver.posts.clear();
            QStringList seen;
            if (!restartWith(receiver.url() + "\r\n"))
                return seen;
            watch.start();
            if (provide(server, "a", "50ms") == 204 && watch.await([&] { return !receiver.posts.isEmpty(); }))
                seen += "posted";
            if (provide(server, "b", "1h") == 204)
                seen += "serves";
            if (server.stop() == 0)
                seen += server.log().contains("Channel failed") ? "waited for the receiver" : "stopped";
            watch.endStep();
            return seen;
        };
        QCOMPARE(StallWatch::run(expected, scenario), expected);
    }

    void anotherServerTakesOverTheQueue()
    {
        const RedisProcess redis;
        std::array<WebhookReceiver, 2> receivers;
        const auto optionsFor = [&](WebhookReceiver& receiver) {
            receiver.answerWith(503);
            return QStringList{"--store", redis.url(), "--webhook", receiver.url(), "--alert-window", "50ms"};
        };
        std::array<ServerProcess, 2> servers{ServerProcess(optionsFor(receivers[0])),
                                             ServerProcess(optionsFor(receivers[1]))};
        QCOMPARE(provide(servers[1], "unsent", "50ms"), 204);
        const auto channelFailuresOf = [](const ServerProcess& server) {
            const QJsonArray incidents = incidentsOf(server);
            return std::count_if(incidents.begin(), incidents.end(), [](const QJsonValue& incident) {
                return incident["trouble"] == "channel_failed";
            });
        };
        for (const ServerProcess& server : servers)
            REGWATCH_AWAIT_TRUE(statsOf(server).contains("alert_problem") && channelFailuresOf(server) > 0);

        const size_t leader = receivers[0].posts.isEmpty() ? 1 : 0; // as a rule the first, unless it stalled
        WebhookReceiver& ofFollower = receivers[1 - leader];
        servers[leader].kill();
        ofFollower.posts.clear();
        REGWATCH_AWAIT_TRUE(ofFollower.posts.size() >= 2);
        QCOMPARE(channelFailuresOf(servers[1 - leader]), 1);
        ofFollower.posts.clear();
        ofFollower.answerWith(200);
        REGWATCH_AWAIT_TRUE(!groupsOf(ofFollower, "silent").isEmpty());
        QCOMPARE(ofFollower.posts[0].id(), receivers[leader].posts[0].id());
        QCOMPARE(provide(servers[1 - leader], "later", "50ms"), 204);
        REGWATCH_AWAIT_TRUE(groupsOf(ofFollower, "silent").last().value("branch") == "later");
    }

    void theExampleRulesUseMetricsThatExist()
    {
        QFile rules(REGWATCH_RESOURCES "/prometheus-alerts.yml");
        QVERIFY(rules.open(QIODevice::ReadOnly));
        const ServerProcess server;
        const QByteArray metrics = RawClient(server.url()).get("/metrics").body;
        const QString text = rules.readAll();
        auto names = QRegularExpression("regwatch_[a-z_]+").globalMatch(text);
        QVERIFY(names.hasNext());
        while (names.hasNext())
            REGWATCH_CONTAINS(metrics, '\n' + names.next().captured() + ' ');
    }
};

REGWATCH_TEST(AlertProcessTest)

} // namespace regwatch::test

#include "process_test.moc"
