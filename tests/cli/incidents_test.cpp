#include "tests/cli/command.h"
#include "tests/client/live_server.h"
#include "tests/support/error_message.h"
#include "tests/support/test_suite.h"
#include <regwatch/event_feed.h>

#include <QJsonArray>

using regwatch::test::Command;

class IncidentsTest : public QObject {
    Q_OBJECT

    std::optional<regwatch::test::LiveServer> server_;

    QString run(const QStringList& arguments) { return Command(server_->url(), arguments).outcome(); }

    /// On a new server, where they become incident 1 and so on.
    void letDie(const QByteArrayList& names)
    {
        do {
            init();
            for (const QByteArray& name : names) {
                server_->put(name, "1", "1ms");
                REGWATCH_AWAIT(server_->json("/incidents?prefix=" + name)["incidents"][0]["kind"], "silent");
            }
        } while (server_->hasBlindExpiry());
    }

private slots:
    void init() { server_.emplace(QStringList{"--store", "memory", "--alert-window", "50ms"}); }

    void followsAnIncidentToItsEnd()
    {
        QCOMPARE(run({"incidents"}), "regwatch: no incident is open\n");
        letDie({"a.door", "b.door"});
        QCOMPARE(run({"ack", "#1", "=on, my\nway"}), "Acknowledged incident 1.\n");
        REGWATCH_CONTAINS(run({"incidents", "a"}),
                          QRegularExpression("^ID .*\n1 +open .* a.door: silent .*, =on, my.+way\n$"));

        server_->put("a.door", "1");
        QCOMPARE(run({"ack", "1"}), "regwatch: there is no open incident 1\nexit 1");
        REGWATCH_CONTAINS(run({"incidents", "--from", "7d"}), QRegularExpression("\n2 +open .*\n1 +closed "));
        QCOMPARE(run({"incidents", "--to", "2020-01-31"}), "regwatch: no incident matches\n");
        REGWATCH_CONTAINS(
            run({"incidents", "--state", " Closed", "-f", "csv"}),
            QRegularExpression(
                "\r\n1,silent,a.door,1,1,\\S+Z,\\S+Z,[0-9.]+,false,,\\S+Z,,\"'=on, my\nway\"\r\n$"));
    }

    void printsAllPages()
    {
        QByteArrayList members;
        for (int index = 0; index < 1001; ++index)
            members += QByteArray(R"("rN":{"value":1,"ttl":"TTL"})").replace('N', QByteArray::number(index));
        do {
            init();
            for (const char* ttl : {"1h", "1ms"}) // twice, or they would be one flood of throw-away names
                server_->call("PUT", "/provider",
                              "{\"registers\":{" + members.join(',').replace("TTL", ttl) + "}}");
            REGWATCH_AWAIT(server_->figure("missing"), 1001);
        } while (server_->hasBlindExpiry());
        REGWATCH_AWAIT(server_->figure("incidents"), 1001);
        const QJsonArray listed = QJsonDocument::fromJson(run({"incidents", "-f", "json"}).toUtf8()).array();
        QCOMPARE(listed.size(), 1001);
        QCOMPARE(listed.last()["id"], "1");
    }

    void namesWhatIsWrongWithItsInput()
    {
        const auto refusal = [](const QString& cause) {
            return QRegularExpression(cause + ".*\n(.*\n)?exit 2$");
        };
        REGWATCH_CONTAINS(run({"ack", "a.door"}), refusal("not the id of an incident"));
        REGWATCH_CONTAINS(run({"ack", "1", "on", "my", "way"}), refusal("put quotes around"));
        REGWATCH_CONTAINS(run({"ack", "1", QString(501, 'x')}), refusal("longer than 500"));
        REGWATCH_CONTAINS(run({"incidents", "--from", "monday"}), refusal("--from.*is not a time"));
        REGWATCH_CONTAINS(run({"incidents", "--from", "1d", "--to", "7d"}), refusal("later than"));
        REGWATCH_CONTAINS(run({"incidents", "--state", "shut"}), refusal("open, closed, all"));
    }

    void anOperatorsValueLeavesARegisterMissing()
    {
        letDie({"door"});
        QCOMPARE(run({"set", "door", "2", "--force", "--ttl", "1h"}), "");
        REGWATCH_CONTAINS(run({"missing"}), "2 (set by an operator)");
        REGWATCH_CONTAINS(run({"list", "-f", "table"}), "door  silent,set");
        QCOMPARE(run({"list"}), "door=2\n");
    }

    void notesReachTheListeners()
    {
        const Command provide(server_->url(), {"provide", "t", "1"});
        REGWATCH_AWAIT_TRUE(server_->has("t"));
        QCOMPARE(run({"set", "t", "2", "-t", "30s", "--note", "asked"}), "");
        QCOMPARE(run({"set", "t", "3", "--force", "--note", "forced"}), "");
        QCOMPARE(run({"mute", "t", "--note", "new battery"}), "Muted for 1h.\n");

        regwatch::client::Connection connection{QUrl(server_->url())};
        regwatch::client::EventFeed feed(connection);
        QStringList notes;
        connect(&feed, &regwatch::client::EventFeed::received,
                [&](const regwatch::client::FeedEvent& event) { notes += event.note; });
        QVERIFY(feed.start({.since = {}, .types = {"requested", "set", "muted"}}));
        REGWATCH_AWAIT(notes, (QStringList{"asked", "forced", "new battery"}));
    }
};

REGWATCH_TEST(IncidentsTest)
#include "incidents_test.moc"
