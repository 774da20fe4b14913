#include "tests/notify/alerting_service.h"
#include "tests/support/error_message.h"
#include "tests/support/test_suite.h"
#include "tests/support/webhook_receiver.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QTcpSocket>
#include <QTemporaryDir>

namespace regwatch::test {

class EmailTest : public QObject {
    Q_OBJECT

    /// See mail_server.py.
    struct MailServer {
        MailServer(const QString& mode, const QString& pemFile)
        {
            QObject::connect(&process, &QProcess::readyReadStandardOutput, [this] {
                while (process.canReadLine()) {
                    const QJsonObject line = QJsonDocument::fromJson(process.readLine()).object();
                    port = line["port"].toInt(port);
                    if (!line.contains("port"))
                        (line.contains("login") ? logins : mails).append(line);
                }
            });
            process.start("/usr/bin/python3",
                          {REGWATCH_MAIL_SERVER, mode, pemFile}); // the one with Debian's modules
            while (port == 0 && process.waitForReadyRead(waitLimitMs)) {
            }
            if (port == 0)
                qFatal("Cannot start aiosmtpd: %s", process.readAllStandardError().constData());
        }
        ~MailServer()
        {
            process.kill();
            process.waitForFinished();
        }

        int port = 0;
        QList<QJsonObject> logins;
        QList<QJsonObject> mails;
        QProcess process;
    };

    MailServer& serverFor(const QString& mode)
    {
        MailServer& server = servers_.try_emplace(mode, mode, folder_.filePath("server.pem")).first->second;
        server.logins.clear();
        server.mails.clear();
        return server;
    }

    Channel channelTo(int port, const QByteArray& scheme = "smtp") const
    {
        return {.name = "mail",
                .type = Channel::Type::Email,
                .url = scheme + "://127.0.0.1:" + QByteArray::number(port),
                .user = "ops",
                .password = "s3cret",
                .from = "regwatch@example.org",
                .to = {"ops@example.org", "night@example.org"},
                .caCertificate = certificate_};
    }

    QTemporaryDir folder_;
    QByteArray certificate_;
    std::map<QString, MailServer> servers_;
    std::optional<AlertingService> setup_;

private slots:
    void initTestCase()
    {
        QProcess openssl;
        openssl.start(
            "openssl",
            QProcess::splitCommand(u"req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout - "
                                   "-days 1 -subj /CN=test -addext subjectAltName=IP:127.0.0.1"));
        QVERIFY2(openssl.waitForFinished(waitLimitMs), "this test needs the openssl program");
        const QByteArray pem = openssl.readAllStandardOutput();
        certificate_ = pem.mid(pem.indexOf("-----BEGIN CERTIFICATE"));
        QFile file(folder_.filePath("server.pem"));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(pem) > 0);
    }

    void init() { setup_.emplace().startAlerting(); }
    void cleanup() { setup_.reset(); }

    void anAlertArrivesAsAProperMail_data()
    {
        QTest::addColumn<QString>("mode");
        QTest::newRow("STARTTLS") << "starttls";
        QTest::newRow("smtps") << "smtps";
    }
    void anAlertArrivesAsAProperMail()
    {
        QFETCH(QString, mode);
        const MailServer& server = serverFor(mode);
        setup_->configure({channelTo(server.port, mode == "smtps" ? "smtps" : "smtp")});
        const QString name = "Kühlhaus 冷库冷库冷库冷库冷库冷库冷库冷库 =?utf-8?q?x?=";
        QVERIFY(setup_->raiseAlert(qUtf8Printable(name)));
        REGWATCH_AWAIT_TRUE(!server.mails.isEmpty() && setup_->statusOf("mail").delivered > 0);

        const QJsonObject mail = server.mails[0];
        const QJsonValue headers = mail["headers"];
        QVERIFY(mail["encrypted"].toBool() && mail["authenticated"].toBool());
        QCOMPARE(mail["recipients"], QJsonValue(QJsonArray{"ops@example.org", "night@example.org"}));
        QCOMPARE(headers["To"].toString(), "ops@example.org, night@example.org");
        QCOMPARE(headers["From"].toString(), "regwatch <regwatch@example.org>");
        QCOMPARE(headers["Subject"].toString(), "[regwatch] " + name + ": silent");
        QCOMPARE(mail["text"].toString(), name + ": silent [incident 1]\r\n");
        const Alert alert = setup_->status().recent[0];
        QCOMPARE(QDateTime::fromString(headers["Date"].toString(), Qt::RFC2822Date).toSecsSinceEpoch(),
                 alert.time.time_since_epoch() / 1s);
        REGWATCH_CONTAINS(headers["Message-ID"].toString(), '<' + alert.id);
        QVERIFY(mail["longest_line"].toInt() <= 76);
    }

    void thePasswordGoesOnlyOverVerifiedTls()
    {
        const MailServer& plain = serverFor("plain");
        Channel relay = channelTo(plain.port);
        REGWATCH_CONTAINS(setup_->test(relay), "error: the mail server offers no TLS");
        relay.user = relay.password = {};
        REGWATCH_CONTAINS(setup_->test({.type = relay.type,
                                        .url = QByteArray(relay.url).replace("//", "//ops:s3cret@"),
                                        .from = relay.from,
                                        .to = relay.to}),
                          "error: the mail server offers no TLS");
        REGWATCH_CONTAINS(setup_->test(relay), "The mail server took the message (SMTP 250)");
        REGWATCH_AWAIT_TRUE(plain.mails.size() == 1);
        QCOMPARE(plain.logins.size(), 0);

        const MailServer& secure = serverFor("starttls");
        Channel untrusted = channelTo(secure.port);
        untrusted.caCertificate.clear();
        REGWATCH_CONTAINS(setup_->test(untrusted), "error: the receiver's certificate is not trusted");
        Channel misnamed = channelTo(secure.port);
        misnamed.url.replace("127.0.0.1", "localhost");
        REGWATCH_CONTAINS(setup_->test(misnamed), "error: the receiver's certificate is not trusted");
        relay.url = channelTo(secure.port).url;
        REGWATCH_CONTAINS(setup_->test(relay), "took the message");
        REGWATCH_AWAIT_TRUE(secure.mails.size() == 1);
        QVERIFY(secure.mails[0]["encrypted"].toBool());
        QCOMPARE(secure.logins.size(), 0);
    }

    void refusalsAreExplained()
    {
        const MailServer& server = serverFor("starttls");
        Channel channel = channelTo(server.port);
        channel.password = "wrong";
        QCOMPARE(setup_->test(channel),
                 "error: the mail server denied access (SMTP 535); check the user and password");

        channel = channelTo(server.port);
        channel.to = {"gone@example.org"};
        REGWATCH_CONTAINS(setup_->test(channel), "its sender or its recipients (SMTP 550)");
        channel.to += "ops@example.org";
        QCOMPARE(setup_->test(channel), "error: the mail server refused some of the recipients (SMTP 550)");
        REGWATCH_AWAIT_TRUE(server.mails.size() == 1);
        QCOMPARE(server.mails[0]["recipients"], QJsonValue(QJsonArray{"ops@example.org"}));

        channel.to = {"ops@example.org\r\nBcc: other@example.org"};
        REGWATCH_CONTAINS(setup_->test(channel), "control character");
        REGWATCH_CONTAINS(setup_->test(channelTo(server.port, "http")),
                          "error: the receiver speaks another protocol");
    }

    void aMailServerThatStallsAtTheEndHoldsUpNeitherOthersNorTheStop()
    {
        QTcpServer stalling;
        QVERIFY(stalling.listen(QHostAddress::LocalHost));
        QByteArray heard;
        connect(&stalling, &QTcpServer::newConnection, [&] {
            QTcpSocket* socket = stalling.nextPendingConnection();
            socket->write("220 ready\r\n");
            connect(socket, &QTcpSocket::readyRead, [&heard, socket] {
                const bool isInData = heard.contains("DATA\r\n");
                heard += socket->readAll();
                if (!isInData)
                    socket->write(heard.endsWith("DATA\r\n") ? "354 go on\r\n" : "250 OK\r\n");
            });
        });
        Channel channel = channelTo(stalling.serverPort());
        channel.user = channel.password = {};
        const WebhookReceiver working;
        setup_->startAlerting({working.url()}, 1h);
        setup_->configure({channel});
        QVERIFY(setup_->raiseAlert("a"));
        REGWATCH_AWAIT_TRUE(heard.endsWith("\r\n.\r\n"));
        QVERIFY(setup_->raiseAlert("b"));
        REGWATCH_AWAIT_TRUE(working.posts.size() >= 2);
        QCOMPARE(setup_->statusOf("mail").delivered, 0);
        setup_.reset();
    }
};

REGWATCH_TEST(EmailTest)

} // namespace regwatch::test

#include "email_test.moc"
