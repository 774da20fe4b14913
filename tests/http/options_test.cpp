#include "core/base/error_of.h"
#include "tests/http/toy_server.h"
#include "tests/support/reserved_port.h"
#include "tests/support/test_suite.h"

#include <QStringEncoder>
#include <QTcpServer>
#include <QTemporaryFile>

using namespace regwatch;
using namespace regwatch::test;

/// Addresses and tokens files as people type and save them.
class OptionsTest : public QObject {
    Q_OBJECT

    QTemporaryFile file_;

    QString saved(const QByteArray& contents)
    {
        file_.open();
        file_.resize(0);
        file_.write(contents);
        file_.close();
        return file_.fileName();
    }

private slots:
    void readsAddresses_data()
    {
        QTest::addColumn<QString>("expected");
        QTest::newRow("") << "127.0.0.1:8080 [::1]:8080 here";
        QTest::newRow(" LocalHost:0 ") << "127.0.0.1:0 [::1]:0 here";
        QTest::newRow("http://127.0.0.2:81/") << "127.0.0.2:81 here";
        QTest::newRow("[::1]") << "[::1]:8080 here";
        QTest::newRow(":9000") << ":9000 exposed";
        QTest::newRow("[::]:1") << ":1 exposed";
        QTest::newRow("0.0.0.0:65535") << "0.0.0.0:65535 exposed";
    }
    void readsAddresses()
    {
        const http::ListenAddress address = http::parseListenAddress(QTest::currentDataTag());
        QString found;
        for (const QHostAddress& host : address.hosts)
            found += http::authority(host, address.port) + ' ';
        QTEST(found + (address.isLoopback() ? "here" : "exposed"), "expected");
    }

    void explainsBadAddresses()
    {
        QVERIFY(startingProblem({.listen = "9000"}).contains("localhost:9000"));
        QVERIFY(startingProblem({.listen = "localhost:65536"}).contains("65535"));
        for (const char* typed :
             {":", "::1:80", "localhost:http", "localhost:-1", "https://localhost:1", "/"})
            QVERIFY2(startingProblem({.listen = typed, .open = true}).contains("HOST:PORT"), typed);
    }

    void listensOnBothLoopbackAddresses()
    {
        const ToyServer server({}, {}, {.listen = "localhost:0"});
        QCOMPARE(RawClient(server.url()).get("/operator").status, 200);
        if (!QTcpServer().listen(QHostAddress::LocalHostIPv6))
            QSKIP("This machine has no IPv6");
        QCOMPARE(RawClient(server.url().replace("127.0.0.1", "[::1]")).get("/operator").status, 200);
    }

    void reportsAPortInUseOnEitherAddress()
    {
        for (const auto host : {QHostAddress::LocalHost, QHostAddress::LocalHostIPv6}) {
            QTcpServer other;
            if (!other.listen(host))
                QSKIP("This machine has no IPv6");
            const QString port = QString::number(other.serverPort());
            const QString problem = startingProblem({.listen = "localhost:" + port});
            QVERIFY2(problem.contains(port) && problem.contains("in use"), qPrintable(problem));
        }
    }

    void changesItsRulesWhileItRuns()
    {
        ToyServer server;
        const QString firstUrl = server.url();
        RawClient waiting(firstUrl);
        waiting.sendRequest("GET", "/poll");
        QTRY_COMPARE(server.polls.size(), 1);

        const QString tokens = saved("operator secret");
        for (const QString& listen : {QUrl(firstUrl).authority(), QString("127.0.0.2:0")}) {
            server.changeAccess(http::Access({.listen = listen, .tokensFile = tokens}));
            RawClient client(server.url());
            QCOMPARE(client.get("/operator").status, 401);
            QCOMPARE(client.request("GET", "/operator", {}, {"Authorization: Bearer secret"}).status, 200);
            QCOMPARE(client.request("DELETE", "/operator").status, 405);
        }
        QVERIFY(waiting.waitForClose());
        QVERIFY(server.url().startsWith("http://127.0.0.2:"));
    }

    void servesAsBeforeIfItCannotHaveTheNewAddress()
    {
        const ReservedPort port;
        ToyServer server({}, {}, {.listen = QString("127.0.0.1:%1").arg(port.number())});
        RawClient connected(server.url());
        QCOMPARE(connected.get("/operator").status, 200);
        for (const quint16 wanted : {quint16(0), port.number()}) {
            QTcpServer other;
            QVERIFY(other.listen(QHostAddress("127.0.0.2"), wanted));
            const auto error = errorOf([&] {
                server.changeAccess(http::Access({.listen = QString("127.0.0.2:%1").arg(other.serverPort()),
                                                  .tokensFile = saved("operator secret")}));
            });
            QVERIFY(error && error->kind() == Error::Kind::Conflict);
            QCOMPARE(connected.get("/operator").status, 200);
            QCOMPARE(RawClient(server.url()).get("/operator").status, 200);
        }
    }

    void readsTokensFiles_data()
    {
        QTest::addColumn<QByteArray>("contents");
        const QString plain = "viewer one\noperator T#wo\n";
        QTest::newRow("plain") << plain.toUtf8();
        QTest::newRow("Windows") << QByteArray("\xEF\xBB\xBFviewer one\r\noperator T#wo");
        QTest::newRow("old Mac") << QByteArray("viewer one\roperator T#wo\r");
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom).encode(plain));
        QTest::newRow("by hand") << QByteArray(
            "# staff\n\n  Viewer\tone  # wall\nviewer one\nOPERATOR\xC2\xA0T#wo \n");
    }
    void readsTokensFiles()
    {
        QFETCH(QByteArray, contents);
        const http::Tokens tokens(saved(contents));
        QVERIFY(*tokens.find("Bearer one") == http::Token{Role::Viewer});
        QVERIFY(*tokens.find("Bearer T#wo") == http::Token{Role::Operator});
        QVERIFY(!tokens.find("Bearer t#wo"));
    }

    void readsTheNameAndPrefixOfAToken()
    {
        for (const QByteArray options : {"name=Zoë prefix=site3", "PREFIX=site3\tName=Zoë # north",
                                         "name = \"Zoë\"  prefix='site3' \r\n"}) {
            const http::Tokens tokens(saved("device one " + options));
            QVERIFY2(*tokens.find("Bearer one") == (http::Token{Role::Device, "Zoë", "site3"}), options);
        }
        const http::Tokens tokens(saved("viewer one prefix=\"mqtt.living room\" # name=x"));
        QVERIFY(*tokens.find("Bearer one") == (http::Token{Role::Viewer, {}, "mqtt.living room"}));
    }

    void explainsBadTokensFilesWithoutQuotingThem_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("s3cret viewer") << "line 1: a line starts with";
        QTest::newRow("\nanyone s3cret") << "line 2: a line starts with";
        QTest::newRow("operator") << "missing";
        QTest::newRow("operator #s3cret") << "missing";
        QTest::newRow("device s3cret more") << "spaces";
        QTest::newRow("device s3cretä") << "ASCII";
        QTest::newRow("device s3cret\r\nviewer s3cret") << "line 2: an earlier line";
        for (const char* slip :
             {"device s3cret prefix=", "device s3cret name= prefix=a", "device s3cret prefx=a",
              "device s3cret name=a,prefix=b", "device s3cret prefix=“a”", "device s3cret name=Ann Lee",
              "device s3cret prefix= # later"})
            QTest::newRow(slip) << "line 1: only name=WHO and prefix=BRANCH";
        QTest::newRow("device s3cret prefix=\"\"") << "prefix= is empty";
        QTest::newRow("device s3cret prefix=a.*") << "without wildcards";
        QTest::newRow("device s3cret prefix=a,b") << "one branch";
        QTest::newRow("device s3cret prefix=a prefix=b") << "twice";
        QTest::newRow("device name=s3cret prefix=a") << "token is missing";
        QTest::newRow("device s3cret prefix=a\ndevice s3cret") << "line 2: an earlier line";
        QTest::newRow("# device s3cret") << "no tokens";
    }
    void explainsBadTokensFilesWithoutQuotingThem()
    {
        QFETCH(QString, cause);
        const QString problem = startingProblem({.tokensFile = saved(QTest::currentDataTag())});
        QVERIFY2(problem.contains(cause) && problem.contains(file_.fileName()), qPrintable(problem));
        QVERIFY(!problem.contains("s3cret"));
    }

    void namesATokensFileThatIsAbsent()
    {
        QVERIFY(startingProblem({.tokensFile = "/no/such/tokens"}).contains("/no/such/tokens"));
    }
};

REGWATCH_TEST(OptionsTest)
#include "options_test.moc"
