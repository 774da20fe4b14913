#include "tests/cli/command.h"
#include "tests/support/error_message.h"
#include "tests/support/raw_client.h"
#include "tests/support/test_suite.h"
#include "tests/support/webhook_receiver.h"

#include <QFile>
#include <QStringEncoder>

using namespace regwatch::test;

/// `regwatch config` and its routes, on a real server with a file store.
class ConfigVerbTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;
    std::optional<WebhookReceiver> receiver_;
    std::optional<ServerProcess> server_;

    QString write(const QString& name, const QByteArray& contents)
    {
        QFile file(folder_->filePath(name));
        if (!file.open(QIODevice::WriteOnly) || file.write(contents) != contents.size())
            qFatal("Cannot write a temporary file");
        return file.fileName();
    }
    QStringList options(const QString& store)
    {
        return {"--store", folder_->filePath(store), "--tokens",
                write("tokens", "operator in-charge name=alice\noperator of-a-site prefix=site3\n"
                                "viewer only-looking\ndevice just-writing\n")};
    }
    QString run(const QStringList& arguments)
    {
        return Command(server_->url(), arguments, "in-charge").outcome();
    }
    QString apply(const QByteArray& toml)
    {
        return Command(server_->url(), {"config", "apply", "-"}, "in-charge", write("input", toml)).outcome();
    }
    QByteArray show() { return run({"config", "show"}).toUtf8(); }
    QByteArray example()
    {
        return "[[channel]]\nname = 'north'\ntype = 'webhook'\nurl = '" + receiver_->url().toUtf8() +
               "'\ntoken = 's3cret-token'\n[[rule]]\nname = 'zu heiß'\nwhen = '> -15'\n";
    }
    RawResponse request(const QByteArray& token, const QByteArray& method, const QByteArray& path,
                        const QByteArray& body = {})
    {
        return RawClient(server_->url()).request(method, path, body, {"Authorization: Bearer " + token});
    }
    /// The receiver needs the event loop.
    QString test(const QString& channel)
    {
        Command command(server_->url(), {"config", "test", channel}, "in-charge");
        const bool ended =
            QTest::qWaitFor([&] { return command.state() == QProcess::NotRunning; }, waitLimitMs);
        return ended ? command.outcome() : "no end";
    }

private slots:
    void init()
    {
        server_.reset();
        folder_.emplace();
        receiver_.emplace();
        server_.emplace(options("store.db"));
        QCOMPARE(apply(example()), "Added channel \"north\".\nAdded rule \"zu heiß\".\n"
                                   "The configuration is now at version 1.\n");
    }

    void whatIsShownAppliesAndTheSecondEditorIsTold()
    {
        const QByteArray shown = show();
        const QString unchanged = "Nothing changed: the configuration stays at version 1.\n";
        QCOMPARE(apply(example()), unchanged);
        QCOMPARE(run({"config", "apply", write("shown.toml", shown)}), unchanged);
        QStringEncoder utf16(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        QCOMPARE(apply(utf16(QString(shown).replace("\n", "\r\n"))), unchanged);

        REGWATCH_CONTAINS(apply(QByteArray(shown).replace("-15", "-12")), "Changed rule \"zu heiß\".");
        REGWATCH_CONTAINS(apply(QByteArray(shown).replace("-15", "-10")),
                          QRegularExpression("version 2, not 1.*\nexit 1"));
        QTRY_VERIFY(server_->log().contains("Configuration version 2 by alice at 127.0.0.1; changed rule"));
        REGWATCH_CONTAINS(show(), "-12");
    }

    void mistakesAreListedAndChangeNothing()
    {
        const QByteArray before = show();
        REGWATCH_CONTAINS(
            apply("[[rule]]\nname = 'a'\nwhen = '> 1'\nfro = '1m'\n[[rule]]\nname = 'b'\n"),
            QRegularExpression("^regwatch: line 4: fro: .*\nregwatch: line 5: when: is required\nexit 2"));
        REGWATCH_CONTAINS(apply({}), "the file is empty");
        REGWATCH_CONTAINS(run({"config", "apply", folder_->filePath("absent")}), "cannot read");
        QCOMPARE(request("in-charge", "PUT", "/operator/config", QByteArray(300'000, '#')).status, 413);
        QCOMPARE(show(), before);
    }

    void secretsSurviveEditsAndRestartsAndShowNowhere()
    {
        REGWATCH_CONTAINS(apply(show().replace("\"north\"", "\"south\"")), "version 2");
        server_->kill();
        QVERIFY(server_->start());
        QString seen = test("South");
        QVERIFY2(!seen.contains("exit"), qPrintable(seen));
        QCOMPARE(headerOf(receiver_->posts.at(0).head, "Authorization"), "Bearer s3cret-token");
        QVERIFY(receiver_->posts.at(0).head.split('\n').first().contains(WebhookReceiver::secret));

        receiver_->answerWith(404);
        seen += test("south");
        REGWATCH_CONTAINS(seen, QRegularExpression("404.*\nexit 1"));
        seen += apply(example().replace("'s3cret-token'", "s3cret-token")) + show() + server_->log();
        for (const char* path : {"/stats", "/metrics", "/refusals", "/incidents?state=all", "/events"})
            seen += request("in-charge", "GET", path).body;
        QVERIFY2(!seen.contains("s3cret"), qPrintable(seen));
    }

    void othersThanOperatorsGetNothing()
    {
        for (const char* token : {"of-a-site", "only-looking", "just-writing"}) {
            QCOMPARE(request(token, "GET", "/operator/config").status, 403);
            QCOMPARE(request(token, "PUT", "/operator/config", "version = 1").status, 403);
            QCOMPARE(request(token, "POST", "/operator/config/test?channel=north").status, 403);
        }
        REGWATCH_CONTAINS(test("east"), "\"east\" is not one of: north");
        QVERIFY(!request("only-looking", "GET", "/refusals").body.contains("north"));
    }

    void aRestoreSaysWhichSecretsAreMissing()
    {
        REGWATCH_CONTAINS(run({"backup", folder_->filePath("backup.db")}),
                          "leaves out the configuration's secrets");
        server_.emplace(options("backup.db"));
        const QByteArray shown = show();
        QCOMPARE(shown.count("<missing secret>\"  # backups leave secrets out"), 2);
        REGWATCH_CONTAINS(test("north"), "type them again");
        REGWATCH_CONTAINS(apply(shown), "channel \"north\" does not work until");
        QCOMPARE(apply(example()), "Changed channel \"north\".\nThe configuration is now at version 2.\n");
    }
};

REGWATCH_TEST(ConfigVerbTest)
#include "config_test.moc"
