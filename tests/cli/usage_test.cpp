#include "app/cli/cli.h"
#include "tests/cli/command.h"
#include "tests/client/live_server.h"
#include "tests/support/error_message.h"
#include "tests/support/test_suite.h"

#include <QTemporaryFile>

using regwatch::test::Command;

class UsageTest : public QObject {
    Q_OBJECT

    regwatch::test::ReservedPort deadPort_;

    /// An address of our own at which nothing listens.
    QString deadUrl() const { return "127.0.0.1:" + QString::number(deadPort_.number()); }

private slots:
    void everyVerbAndFlagIsInTheHelpAndTheManual()
    {
        QFile file(REGWATCH_MANUAL);
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QString manual = QString(file.readAll()).replace("\\-", "-");
        QString help = Command(deadUrl(), {"--help"}).outcome();
        QCOMPARE(Command(deadUrl(), {"help", "list"}).outcome(), help);
        const QStringList lines = regwatch::cli::describeVerbs().split('\n', Qt::SkipEmptyParts);
        QVERIFY(lines.size() >= 19);
        for (const QString& line : lines) {
            const QString verb = line.trimmed().section(' ', 0, 0);
            REGWATCH_CONTAINS(help, line);
            QVERIFY2(manual.contains("\\fB" + verb + "\\fR"), qPrintable(verb));
            Command command(deadUrl(), {verb, "--help"});
            QCOMPARE(command.wait(), 0);
            REGWATCH_CONTAINS(command.output(), "Example:\n  regwatch " + verb + ' ');
            help += command.output();
        }
        for (const auto& flag : QRegularExpression("\n  (?:-., )?(--[-a-z]+)").globalMatch(help))
            QVERIFY2(manual.contains(flag.captured(1)), qPrintable(flag.captured(1)));
    }

    void badUsageIsExplainedBeforeAnythingIsSent_data()
    {
        QTest::addColumn<QString>("message");
        const auto row = [](const char* command, const char* message) { QTest::newRow(command) << message; };
        row("get", "get needs NAME");
        row("get a --frob", "frob");
        row("get a --url ftp://a", "--url: ");
        row("list -f xml", "table, json, csv");
        row("list -s -f csv", "cannot be used together");
        row("set a 22,5", "like 22.5");
        row("set a -1,5", "like -1.5");
        row("set a {b:1}", "write JSON like");
        row("set a night mode", "\"mode\" is one argument too many");
        row("set a 1 -t 5", "--timeout: \"5\" has no unit");
        row("set a 1 --ttl 5s", "only with --force");
        row("provide a 1 [1]", "metadata must be an object");
        row("provide a 1 -t -5s", "negative");
        row("expire", "say which registers");
        row("expire --prefix=", "use --all");
        row("expire -p a -p b", "only once");
        row("mute a --for 0s", "more than zero");
        row("events --type expire", "created, expired");
    }

    void badUsageIsExplainedBeforeAnythingIsSent()
    {
        QFETCH(QString, message);
        Command command(deadUrl(), QString(QTest::currentDataTag()).split(' '));
        QCOMPARE(command.wait(), 2);
        REGWATCH_CONTAINS(command.errors(), message);
    }

    void anUnreachableServerIsNamed()
    {
        const QString url = deadUrl();
        for (const QString words :
             {"get a", "list", "provide a 1", "set a 1", "expire a", "events", "stats"}) {
            QCOMPARE(Command(url, words.split(' ')).outcome(),
                     "regwatch: cannot reach http://" + url + ": Connection refused\nexit 3");
        }
    }

    /// `provide` has two calls open. The failure of one ends the run, and cancels the other as it fails too.
    void cancellingAFailingCallAddsNothingToTheMessage()
    {
        const QString url = deadUrl();
        for (int run = 0; run < 25; ++run) {
            QCOMPARE(Command(url, {"provide", "a", "1"}).outcome(),
                     "regwatch: cannot reach http://" + url + ": Connection refused\nexit 3");
        }
    }

    void tokensComeFromTheEnvironment()
    {
        QTemporaryFile tokens;
        QVERIFY(tokens.open());
        tokens.write("viewer viewer-token-0123456789\noperator operator-token-0123456789\n");
        tokens.close();
        const regwatch::test::LiveServer server({"--tokens", tokens.fileName()});
        const auto run = [&](const QString& token, const QStringList& arguments) {
            return Command(deadUrl(), arguments + QStringList{"--url", server.url() + '/'}, token).outcome();
        };
        QCOMPARE(run("operator-token-0123456789", {"set", "a", "1", "--force", "--ttl", "1h"}), "");
        QCOMPARE(run("viewer-token-0123456789\r\n", {"get", "a"}), "1\n");
        REGWATCH_CONTAINS(run("", {"list"}), "$REGWATCH_TOKEN\nexit 3");
        REGWATCH_CONTAINS(run("wrong", {"get", "a", "-s"}), "does not accept this token\nexit 3");
        for (const QString words : {"expire a", "set a 2", "provide b 1"})
            REGWATCH_CONTAINS(run("viewer-token-0123456789", words.split(' ')),
                              QRegularExpression("viewer.*\nexit 3"));
    }
};

REGWATCH_TEST(UsageTest)
#include "usage_test.moc"
