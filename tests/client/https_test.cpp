#include "tests/client/canned_server.h"
#include "tests/client/live_server.h"
#include "tests/client/transcript.h"
#include "tests/support/error_message.h"
#include "tests/support/test_suite.h"

#include <QSslKey>
#include <QSslServer>

using namespace regwatch::client;

class HttpsTest : public QObject {
    Q_OBJECT

private slots:
    void theTokenGoesOnlyToATrustedServer()
    {
        QProcess openssl;
        openssl.start("openssl",
                      QProcess::splitCommand(u"req -x509 -newkey rsa:2048 -nodes -keyout - -days 1 "
                                             "-subj /CN=test -addext subjectAltName=IP:127.0.0.1"));
        QVERIFY2(openssl.waitForFinished(60'000), "this test needs the openssl program");
        const QByteArray pem = openssl.readAllStandardOutput();
        QSslConfiguration serving = QSslConfiguration::defaultConfiguration();
        serving.setLocalCertificate(QSslCertificate(pem));
        serving.setPrivateKey(QSslKey(pem, QSsl::Rsa));
        serving.setPeerVerifyMode(QSslSocket::VerifyNone);

        QSslServer server;
        server.setSslConfiguration(serving);
        QVERIFY(server.listen(QHostAddress::LocalHost));
        QByteArray received;
        connect(&server, &QTcpServer::pendingConnectionAvailable, this, [&] {
            QTcpSocket* const socket = server.nextPendingConnection();
            connect(socket, &QTcpSocket::readyRead, socket, [&, socket] {
                if (received.isEmpty())
                    socket->write(regwatch::test::CannedServer::reply(
                        "200 OK", "{\"registers\":{\"a\":{\"value\":1}}}"));
                received += socket->readAll();
            });
        });

        Connection connection(QUrl("https://127.0.0.1:" + QString::number(server.serverPort())),
                              {.token = "secret"});
        Consumer consumer(connection);
        const regwatch::test::Transcript seen(consumer);
        consumer.consume("a");
        REGWATCH_AWAIT(connection.state(), Connection::State::Disconnected);
        REGWATCH_CONTAINS(connection.errorString(), "self-signed");
        QCOMPARE(received, "");

        QSslConfiguration trusting = QSslConfiguration::defaultConfiguration();
        trusting.addCaCertificate(serving.localCertificate());
        QSslConfiguration::setDefaultConfiguration(trusting);
        REGWATCH_AWAIT(seen.text(), "+a a=1");
        REGWATCH_CONTAINS(received, "Bearer secret");
    }
};

REGWATCH_TEST(HttpsTest)
#include "https_test.moc"
