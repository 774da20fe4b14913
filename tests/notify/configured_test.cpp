#include "tests/cli/command.h"
#include "tests/support/error_message.h"
#include "tests/support/raw_client.h"
#include "tests/support/test_suite.h"
#include "tests/support/webhook_receiver.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>

namespace regwatch::test {

/// Channels as an operator sets them up: the real program, and `regwatch config`.
class ConfiguredChannelsTest : public QObject {
    Q_OBJECT

    /// The receivers go on answering meanwhile.
    static QString run(const ServerProcess& server, const QStringList& arguments)
    {
        Command command(server.url(), arguments);
        return QTest::qWaitFor([&] { return command.state() == QProcess::NotRunning; }, waitLimitMs)
                   ? command.outcome()
                   : "exit never";
    }
    [[nodiscard]] static bool apply(const ServerProcess& server, const QString& toml)
    {
        QFile file(server.home() + "/regwatch.toml");
        return file.open(QIODevice::WriteOnly) && file.write(toml.toUtf8()) > 0 && file.flush() &&
               !run(server, {"config", "apply", file.fileName()}).contains("exit ");
    }
    static QString channel(const QString& name, const QString& type, const WebhookReceiver& receiver,
                           const QString& more = {})
    {
        return QString("[[channel]]\nname = '%1'\ntype = '%2'\nurl = '%3'\n%4\n")
            .arg(name, type, receiver.url(), more);
    }
    static int letExpire(const ServerProcess& server, const QByteArray& name)
    {
        return RawClient(server.url())
            .request("PUT", "/provider", R"({"registers":{")" + name + R"(":{"value":1,"ttl":"50ms"}}})")
            .status;
    }
    static QByteArray metricsOf(const ServerProcess& server)
    {
        return RawClient(server.url()).get("/metrics").body;
    }
    static qsizetype timesHeard(const WebhookReceiver& receiver, const char* text)
    {
        return std::ranges::count_if(
            receiver.posts, [&](const WebhookReceiver::Post& post) { return post.body.contains(text); });
    }

private slots:
    void branchesAreKeptApartAndAQueueSurvivesAKill()
    {
        WebhookReceiver north;
        const WebhookReceiver south;
        north.answerWith(503);
        ServerProcess server({"--alert-window", "50ms", "--log-level", "debug"});
        QVERIFY(apply(server, channel("north", "ntfy", north, "match = 'north.*'\ntoken = 'tk_s3cret'") +
                                  channel("south", "teams", south, "match = 'south.*'")));
        for (const char* name : {"north.pump", "south.pump"})
            QCOMPARE(letExpire(server, name), 204);
        REGWATCH_AWAIT_TRUE(timesHeard(south, "south.pump: silent") > 0 && timesHeard(south, "HTTP 503") > 0);

        const QByteArray stats = RawClient(server.url()).get("/stats").body;
        const QJsonValue status = QJsonDocument::fromJson(stats)["channels"][0];
        QCOMPARE(status["name"], "north");
        QVERIFY(status["unsent"].toInt() > 0);
        QCOMPARE(status["problem"], "the receiver answered HTTP 503");
        REGWATCH_CONTAINS(metricsOf(server), "\nregwatch_channels 2\n");
        REGWATCH_CONTAINS(metricsOf(server), "\nregwatch_channel_up{channel=\"north\"} 0\n");
        const QString incidents = RawClient(server.url()).get("/incidents").body;
        QVERIFY(!(server.log() + metricsOf(server) + stats + incidents).contains(WebhookReceiver::secret));

        REGWATCH_AWAIT_TRUE(metricsOf(server).contains("\nregwatch_store_write_lag_seconds 0\n"));
        server.kill();
        north.posts.clear();
        north.answerWith(200);
        QVERIFY(server.start());
        REGWATCH_AWAIT_TRUE(timesHeard(north, "north.pump: silent") > 0);
        QCOMPARE(headerOf(north.posts[0].head, "Authorization"), "Bearer tk_s3cret");
        REGWATCH_AWAIT_TRUE(metricsOf(server).contains("\nregwatch_channel_unsent{channel=\"north\"} 0\n"));
        QCOMPARE(timesHeard(north, "south") + timesHeard(south, "north.pump"), 0);
    }

    void remindersRepeatUntilAcknowledged()
    {
        const WebhookReceiver receiver;
        const ServerProcess server({"--store", "memory", "--alert-window", "50ms"});
        QVERIFY(apply(server, channel("ops", "webhook", receiver, "remind = '1s'")));
        REGWATCH_CONTAINS(run(server, {"config", "test", "ops"}),
                          "The receiver took the message (HTTP 200).");
        for (const char* name : {"pump", "valve"})
            QCOMPARE(letExpire(server, name), 204);
        const auto remindersOf = [&](const char* name) {
            QStringList incidents;
            for (const WebhookReceiver::Post& post : receiver.posts) {
                for (const QJsonValue group : post.json().value("groups").toArray()) {
                    if (group["reminder"].toBool() && group["branch"] == name)
                        incidents.append(group["incident"].toString());
                }
            }
            return incidents;
        };
        REGWATCH_AWAIT_TRUE(remindersOf("pump").size() >= 2);
        run(server, {"ack", remindersOf("pump").first()});
        REGWATCH_AWAIT_TRUE(timesHeard(receiver, "`pump`: acknowledged") > 0);
        const qsizetype ofPump = remindersOf("pump").size();
        const qsizetype ofValve = remindersOf("valve").size();
        REGWATCH_AWAIT_TRUE(remindersOf("valve").size() >= ofValve + 2);
        QCOMPARE(remindersOf("pump").size(), ofPump);
    }

    void alertsThatTheFirstReleaseLeftUnsentAreDelivered()
    {
        const QTemporaryDir folder;
        const QString store = folder.filePath("store.db");
        QVERIFY(QFile::copy(REGWATCH_FORMAT1_STORE, store));
        QFile::setPermissions(store, QFile::ReadOwner | QFile::WriteOwner);
        const WebhookReceiver receiver;
        const ServerProcess server({"--store", store, "--webhook", receiver.url(), "--alert-window", "1h"});
        const QJsonValue oldest =
            QJsonDocument::fromJson(RawClient(server.url()).get("/stats").body)["recent_alerts"][0];
        REGWATCH_AWAIT_TRUE(!receiver.posts.isEmpty());
        QCOMPARE(receiver.posts[0].id(), oldest["id"].toString());
        QCOMPARE(receiver.posts[0].json().value("groups"), oldest["groups"]);
    }
};

REGWATCH_TEST(ConfiguredChannelsTest)

} // namespace regwatch::test

#include "configured_test.moc"
