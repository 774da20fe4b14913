#include "tests/cli/command.h"
#include "tests/client/live_server.h"
#include "tests/support/error_message.h"
#include "tests/support/test_suite.h"

#include <QJsonArray>

using regwatch::test::Command;

class WritingTest : public QObject {
    Q_OBJECT

    std::optional<regwatch::test::LiveServer> server_;

    QString run(const QStringList& arguments) { return Command(server_->url(), arguments).outcome(); }

private slots:
    void init() { server_.emplace(); }

    void setWaitsForTheProvider()
    {
        Command provide(server_->url(), {"provide", "t", "-1", "{\"u\":\"C\"}"}, {}, QProcess::nullDevice());
        for (const char* value : {"-5", "on", "on"})
            QCOMPARE(run({"set", "t", value, "-t", "30s"}), "");
        QCOMPARE(run({"get", "-m", "t"}), "{\"value\":\"on\",\"metadata\":{\"u\":\"C\"}}\n");
        REGWATCH_AWAIT(provide.output(), "-5\n\"on\"\n\"on\"\n");
    }

    void setTakesARespelledValueAsConfirmation()
    {
        server_->put("t", "0");
        Command set(server_->url(), {"set", "t", "{\"b\":1.0,\"a\":2}", "-t", "30s"});
        REGWATCH_CONTAINS(server_->call("GET", "/provider?name=t&wait=15s").body, "1.0");
        server_->put("t", "{\"a\":2,\"b\":1}");
        QCOMPARE(set.outcome(), "");
    }

    void setSaysWhyItWasNotConfirmed()
    {
        const Command provide(server_->url(), {"provide", "t", "1", "-r"});
        REGWATCH_AWAIT_TRUE(server_->has("t"));
        Command unconfirmed(server_->url(), {"set", "t", "2", "-t", "5s"});
        Command absent(server_->url(), {"set", "typo", "2", "-t", "5s"});
        QCOMPARE(unconfirmed.outcome(), "regwatch: the provider did not confirm within 5s: t is 1\nexit 1");
        QCOMPARE(absent.outcome(), "regwatch: typo is absent; --force would create it\nexit 1");
    }

    void provideReadsLinesAndEndsWithThem()
    {
        Command provide(server_->url(), {"provide", "t", "--ttl", "1h"});
        provide.write("\xEF\xBB\xBF"
                      "1\r\n");
        REGWATCH_AWAIT(server_->value("t"), 1);
        provide.write("\r\n22,5\n\xFF\n" + QByteArray(3 << 20, 'x') + "\n2\n3");
        provide.closeWriteChannel();
        QCOMPARE(provide.wait(), 1);
        REGWATCH_CONTAINS(
            provide.errors(),
            QRegularExpression("^.*line 3 .*22.5.*\n.*line 4 .*UTF-8\n.*line 5 .*at most.*\n$"));
        QCOMPARE(server_->value("t"), 3);
    }

    void provideLetsAFailingSensorExpire()
    {
        Command provide(server_->url(), {"provide", "t", "--ttl", "1s"});
        provide.write(".5\n");
        REGWATCH_AWAIT(server_->value("t"), 0.5);
        provide.write("NaN\n");
        REGWATCH_AWAIT_TRUE(!server_->has("t"));
        provide.write(".5\n");
        const int updates = server_->figure("updates");
        REGWATCH_AWAIT_TRUE(server_->figure("updates") > updates + 2);
    }

    void provideCanLetAHungSensorExpire()
    {
        Command provide(server_->url(), {"provide", "t", "--ttl", "200ms", "--lines-only"});
        for (int round = 1; round <= 2; ++round) {
            provide.write("21\n");
            REGWATCH_AWAIT(server_->figure("expired"), round);
            QCOMPARE(server_->figure("updates"), round);
        }
    }

    void refusalsSayWhoAndWhy()
    {
        QCOMPARE(run({"refusals"}), "regwatch: nothing was refused since the server started\n");
        server_->call("PUT", "/provider", R"({"registers":{"=t":{}}})");
        REGWATCH_CONTAINS(
            run({"refusals"}),
            QRegularExpression(R"(^TIME .*\n.* 127.0.0.1 +400 +PUT /provider +=t +the field .*\n$)"));
        REGWATCH_CONTAINS(run({"refusals", "-f", "csv"}), ",127.0.0.1,,400,PUT /provider,'=t,\"the field ");
        QCOMPARE(QJsonDocument::fromJson(run({"refusals", "-f", "json"}).toUtf8())[0]["register"], "=t");
    }

    void providePublishesNoValueThatItsInputDidNotHave()
    {
        QCOMPARE(run({"set", "t", "5", "--force", "--ttl", "1h"}), "");
        Command silent(server_->url(), {"provide", "t"});
        silent.closeWriteChannel();
        QCOMPARE(silent.outcome(), "regwatch: the input ended without a value\nexit 1");
        QCOMPARE(server_->value("t"), 5);

        const Command withoutInput(server_->url(), {"provide", "t"}, {}, QProcess::nullDevice());
        REGWATCH_AWAIT(server_->value("t"), QJsonValue::Null);
    }

    void provideCanStayAndWithdraw()
    {
        Command provide(server_->url(), {"provide", "t", "--stay", "--withdraw", "-t", "1h"});
        provide.write("1\n");
        provide.closeWriteChannel();
        REGWATCH_AWAIT(server_->value("t"), 1);
        QCOMPARE(run({"set", "t", "2", "-t", "30s"}), "");
        provide.terminate();
        QCOMPARE(provide.outcome(), "2\n");
        QVERIFY(!server_->has("t"));
        QCOMPARE(server_->figure("expired"), 0);
    }

    void operatorsForceHoldAndRelease()
    {
        QCOMPARE(run({"set", "t", "1", "--hold", "10m"}), "regwatch: t is absent\nexit 1");
        QCOMPARE(run({"set", "t", "1", "--force", "--ttl", "1h"}), "");
        QCOMPARE(run({"set", "t", "2", "--hold", "10m"}), "");
        server_->put("t", "3");
        QCOMPARE(run({"list"}), "t=2\n");
        REGWATCH_CONTAINS(run({"release", "t"}), "Released 1 register");
        QCOMPARE(server_->value("t"), 3);
        QCOMPARE(run({"release", "t"}), "regwatch: nothing was done: no such register is held\nexit 1");
    }

    void operatorsExpireAndRemove()
    {
        for (const char* name : {"site3", "site3.a", "site30", "x"})
            server_->put(name, "1");
        REGWATCH_CONTAINS(run({"expire", "--prefix", "site3"}), "Expired 2 register");
        QCOMPARE(run({"list"}), "site30=1\nx=1\n");
        REGWATCH_CONTAINS(run({"expire", "x", "typo"}),
                          QRegularExpression("Expired 1 .*\n.*1 name.* passed over.*\nexit 1"));
        REGWATCH_CONTAINS(run({"remove", "--all"}), "Removed 4 register");
        QCOMPARE(run({"list", "-f", "json"}), "[\n]\n");
    }

    void operatorsMuteAndUnmute()
    {
        QCOMPARE(run({"mute", "site3", "--for", "30m"}), "Muted for 30m.\n");
        QCOMPARE(server_->json("/stats")["mutes"][0]["prefix"], "site3");
        REGWATCH_CONTAINS(run({"unmute", "site3"}), "Ended 1 mute");
        QCOMPARE(server_->json("/stats")["mutes"], QJsonArray());
        REGWATCH_CONTAINS(run({"mute", "site3.*"}), "no wildcard");
    }
};

REGWATCH_TEST(WritingTest)
#include "writing_test.moc"
