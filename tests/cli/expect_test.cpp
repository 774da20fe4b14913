#include "tests/cli/command.h"
#include "tests/client/live_server.h"
#include "tests/support/error_message.h"
#include "tests/support/test_suite.h"

#include <QJsonArray>
#include <QStringEncoder>

using regwatch::test::Command;

class ExpectTest : public QObject {
    Q_OBJECT

    std::optional<regwatch::test::LiveServer> server_;

    QString run(const QStringList& arguments, const QByteArray& input = {})
    {
        Command command(server_->url(), arguments);
        command.write(input);
        command.closeWriteChannel();
        return command.outcome();
    }

private slots:
    void init() { server_.emplace(QStringList{"--store", "memory", "--alert-window", "50ms"}); }

    void namesThatStayAwayBecomeAnIncident()
    {
        server_->put("lab.a", "1", "1h");
        const QByteArray column = QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom)(
            u"lab.a\r\nlab.küche \r\n\r\n");
        QCOMPARE(run({"expect", "-", "lab.a", "--within", "1ms"}, column),
                 "Expecting 1 register within 1ms. Already watched: 1.\n");
        REGWATCH_AWAIT(server_->json("/incidents?prefix=lab")["incidents"][0]["kind"], "unseen");
        REGWATCH_CONTAINS(run({"incidents"}), "lab.küche: expected, but never heard");
        QCOMPARE(server_->json("/consumer")["registers"].toObject().keys(), QStringList{"lab.a"});
        QCOMPARE(run({"dismiss", "lab.küche"}), "Dismissed 1 register.\n");
        QVERIFY(server_->json("/incidents?prefix=lab")["incidents"].toArray().isEmpty());
    }

    void aBadListChangesNothing()
    {
        REGWATCH_CONTAINS(run({"expect", "-"}, "a\nb\thall\n"), "line 2: give one name on each line");
        REGWATCH_CONTAINS(run({"expect", "-"}, "\n"), "no names");
        REGWATCH_CONTAINS(run({"expect", "a", "site3.*"}), "no wildcard");
        QVERIFY(server_->json("/operator/registers")["registers"].toArray().isEmpty());
    }

    void aRuleAppliesWithoutARestart()
    {
        server_->put("lab.door", R"({"battery":9})", "1h");
        run({"config", "apply", "-"}, "[[rule]]\nname = 'low'\nwhen = 'battery < 10'\n");
        REGWATCH_AWAIT(server_->json("/incidents?prefix=lab")["incidents"][0]["rule"], "low");
        REGWATCH_CONTAINS(run({"incidents"}), "lab.door: breaks rule \"low\" with value 9");
    }
};

REGWATCH_TEST(ExpectTest)

#include "expect_test.moc"
