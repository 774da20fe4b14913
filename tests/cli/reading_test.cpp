#include "tests/cli/command.h"
#include "tests/client/live_server.h"
#include "tests/support/error_message.h"
#include "tests/support/test_suite.h"

#include <QJsonArray>

using regwatch::test::Command;

class ReadingTest : public QObject {
    Q_OBJECT

    std::optional<regwatch::test::LiveServer> server_;

    QString run(const QStringList& arguments) { return Command(server_->url(), arguments).outcome(); }

private slots:
    void init()
    {
        server_.emplace();
        server_->put("site3.b", "1.0", "1h", "{\"u\":\"C\"}");
        server_->put("site3.a", "\"é\"");
        server_->put("site30", "-5");
        server_->put("=gone", "[1,2]", "1ms");
        REGWATCH_AWAIT(server_->figure("missing"), 1);
    }

    void getPrintsValuesAsTheyWereSent()
    {
        QCOMPARE(run({"get", "site3.b"}), "1.0\n");
        QCOMPARE(run({"get", "site3.b "}), "regwatch: \"site3.b \" is absent\nexit 1");
        QCOMPARE(run({"get", "site3.b", "site3.a"}), "site3.b=1.0\nsite3.a=\"é\"\n");
        QCOMPARE(run({"get", "site3.b", "-m"}), "{\"value\":1.0,\"metadata\":{\"u\":\"C\"}}\n");
        QCOMPARE(run({"get", "--metadata", "site30", "=gone"}),
                 "{\"name\":\"site30\",\"value\":-5,\"metadata\":{}}\nregwatch: =gone is absent\nexit 1");
    }

    void listIsSortedAndStopsAtDots()
    {
        QCOMPARE(run({"list"}), "site3.a=\"é\"\nsite3.b=1.0\nsite30=-5\n");
        QCOMPARE(run({"list", "site3"}), "site3.a=\"é\"\nsite3.b=1.0\n");
        QCOMPARE(run({"list", "site3.b", "-m"}),
                 "{\"name\":\"site3.b\",\"value\":1.0,\"metadata\":{\"u\":\"C\"}}\n");
        QCOMPARE(run({"list", "site"}),
                 "regwatch: no register is live at or below site; a prefix stops at dots\n");
        QCOMPARE(run({"list", "=gone"}),
                 "regwatch: no register is live at or below =gone; a prefix stops at dots\n");
    }

    void listLeavesASlidingRegisterToExpire()
    {
        server_->call("PUT", "/provider",
                      "{\"registers\":{\"s\":{\"value\":1,\"ttl\":\"1h\",\"sliding\":true}}}");
        QCOMPARE(run({"list", "s"}), "s=1\n");
        const QJsonValue after = QJsonDocument::fromJson(run({"list", "s", "-f", "json"}).toUtf8())[0];
        QCOMPARE(qRound(after["remaining_ms"].toDouble() + after["since_created_ms"].toDouble()), 3'600'000);
    }

    void aLongListIsWholeAndThenCostsWhatChanges()
    {
        QByteArrayList members;
        QStringList lines;
        for (int i = 0; i < 25'000; ++i) {
            members += "\"n." + QByteArray::number(i) + "\":{\"value\":1,\"ttl\":\"1h\"}";
            lines += "n." + QString::number(i);
        }
        QCOMPARE(server_->call("PUT", "/provider", "{\"registers\":{" + members.join(',') + "}}").status,
                 204);
        lines.sort();
        const QString all = lines.join("=1\n") + "=1\n";
        QVERIFY(run({"list", "n"}) == all);
        QCOMPARE(run({"list", "n", "--format", "csv"}).count('\n'), 1 + lines.size());

        Command list(server_->url(), {"list", "n", "--stay"});
        const auto bytesRead = [&] {
            QFile counters("/proc/" + QString::number(list.processId()) + "/io");
            return counters.open(QFile::ReadOnly)
                       ? counters.readLine().split(' ').last().trimmed().toLongLong()
                       : 0;
        };
        REGWATCH_AWAIT(list.output().size(), all.size());
        const qint64 atFirst = bytesRead();
        QVERIFY(atFirst > all.size());
        server_->put("n.7", "2");
        REGWATCH_AWAIT(list.output().mid(all.size()), "n.7=2\n");
        QVERIFY(bytesRead() - atFirst < all.size() / 10);
    }

    void formatsShowStateAndTimeLeft()
    {
        const QString table = run({"list", "--format", "Table"});
        REGWATCH_CONTAINS(
            table, QRegularExpression("^NAME +STATE +LEFT +TTL +VALUE\n=gone +silent +- +1ms +.1,2.\n"));
        REGWATCH_CONTAINS(table, QRegularExpression("\nsite30 +live +59m\\w* +1h +-5\n$"));
        const QString csv = run({"list", "--format=csv"});
        REGWATCH_CONTAINS(csv, QRegularExpression("\r\n'=gone,missing,-?[.\\d]+,0.001,\\S+Z,\".1,2.\",\r\n"));
        REGWATCH_CONTAINS(csv, QRegularExpression("\r\nsite30,active,[.\\d]+,3600,\\S+Z,-5,\r\n"));
        const QJsonArray rows = QJsonDocument::fromJson(run({"list", "-f", "json"}).toUtf8()).array();
        QCOMPARE(rows.size(), 4);
        QCOMPARE(rows[3]["ttl_ms"], 3'600'000);
    }

    void wideCharactersKeepTheColumns()
    {
        server_->put("site3.温度", "1");
        const QString table = run({"list", "site3", "--format", "table"});
        REGWATCH_CONTAINS(table, "\nsite3.b     live ");
        REGWATCH_CONTAINS(table, "\nsite3.温度  live ");
    }

    void bashCompletesNamesOnlyWhereTheyBelong()
    {
        const QString script = R"sh(
            export REGISTRY=$3; . "$1"
            COMP_LINE="regwatch $4"; COMP_WORDS=($COMP_LINE); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
            _regwatch "$2" ${COMP_WORDS[-1]} ${COMP_WORDS[-2]}; echo -n ${COMPREPLY[*]})sh";
        const auto offered = [&](const QString& line) {
            QProcess bash;
            bash.start("bash", {"-c", script, "-", REGWATCH_COMPLETION,
                                regwatch::test::ServerProcess::program(), server_->url(), line});
            bash.waitForFinished(30'000);
            return QString(bash.readAll());
        };
        QCOMPARE(offered("mi"), "missing");
        QCOMPARE(offered("mute --f"), "--for");
        for (const char* line : {"mute --for s", "provide a -t s", "events --since s", "stats s"})
            QCOMPARE(offered(line), "");
        // The completion gives up on a server that is slow to answer.
        for (const char* line : {"get -m site30", "events -p site30"})
            REGWATCH_AWAIT(offered(line), "site30");
    }

    void missingListsTheSilentUntilTheyAreDismissed()
    {
        REGWATCH_CONTAINS(run({"missing"}),
                          QRegularExpression("^NAME +LAST SEEN.*\n=gone +\\d{4}-.* .1,2.\n$"));
        QCOMPARE(Command(server_->url(), {"dismiss", "=gone"}).wait(), 0);
        QCOMPARE(run({"missing"}), "regwatch: nothing is silent\n");
        QCOMPARE(run({"missing", "--format", "json"}), "[\n]\n");
    }

    void eventsAndStatsAreJson()
    {
        QCOMPARE(run({"events"}).count('\n'), 5);
        QCOMPARE(run({"events", "--prefix", "site3"}).count('\n'), 2);
        QCOMPARE(QJsonDocument::fromJson(run({"events", "--type", "Expired"}).toUtf8())["name"], "=gone");
        QCOMPARE(QJsonDocument::fromJson(run({"stats"}).toUtf8())["registers"], 3);
    }

    void stayFollows()
    {
        Command get(server_->url(), {"get", "site30", "-s"});
        Command list(server_->url(), {"list", "site30", "--stay"});
        Command events(server_->url(), {"events", "-s", "--since", "now"});
        REGWATCH_AWAIT(server_->figure("pollers"), 3);
        server_->put("site30", "6");
        REGWATCH_AWAIT(get.output(), "-5\n6\n");
        REGWATCH_AWAIT(list.output(), "site30=-5\nsite30=6\n");
        server_->call("DELETE", "/provider?name=site30");
        REGWATCH_AWAIT(get.errors(), "regwatch: site30 is absent\n");
        REGWATCH_AWAIT(QJsonDocument::fromJson(events.output().toUtf8())["type"], "withdrawn");
        server_.reset();
        REGWATCH_AWAIT_TRUE(get.errors().contains("trying again"));
    }

    void aClosedPipeEndsItQuietlyButAFullDiskDoesNot()
    {
        const auto shell = [&](const QString& redirection) {
            QProcess process;
            process.setProcessChannelMode(QProcess::MergedChannels);
            process.start("bash",
                          {"-c", "set -o pipefail; \"$@\" " + redirection + "; echo $?", "-",
                           regwatch::test::ServerProcess::program(), "list", "-s", "--url", server_->url()});
            process.waitForFinished(30'000);
            return QString(process.readAll());
        };
        QCOMPARE(shell("| head -1"), "site3.a=\"é\"\n0\n");
        QCOMPARE(shell("| true"), "0\n");
        QCOMPARE(shell("> /dev/full"), "regwatch: cannot write the output: No space left on device\n1\n");
    }
};

REGWATCH_TEST(ReadingTest)
#include "reading_test.moc"
