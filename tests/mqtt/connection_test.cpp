#include "core/mqtt/probe.h"
#include "core/mqtt/subscriber.h"
#include "tests/mqtt/mosquitto_process.h"
#include "tests/support/error_message.h"
#include "tests/support/test_suite.h"
#include "tests/support/waiting.h"

#include <QFile>

using namespace regwatch;
using namespace regwatch::test;

class MqttConnection : public QObject {
    Q_OBJECT

    static QString probed(const MqttSettings& settings)
    {
        QString answer;
        QObject context;
        mqtt::probe(settings, &context, [&answer](const Result<QString>& result) {
            answer = result ? *result : "failed: " + result.error().message();
        });
        return QTest::qWaitFor([&] { return !answer.isEmpty(); }, 60'000) ? answer : "no answer";
    }

private slots:
    void aPasswordIsChecked()
    {
        const MosquittoProcess broker(MosquittoProcess::Password);
        broker.publish("a", "1", true);
        MqttSettings settings{broker.url().toUtf8()};
        QCOMPARE(probed(settings), "failed: " + broker.url() + ": the broker wants a user and password");
        settings.user = MosquittoProcess::user;
        settings.password = "wrong";
        QCOMPARE(probed(settings), "failed: " + broker.url() + ": the broker refuses the user or password");
        settings.password = MosquittoProcess::password;
        REGWATCH_CONTAINS(probed(settings), "Subscribed to " + broker.url());
    }

    void tlsIsVerified()
    {
        const MosquittoProcess broker(MosquittoProcess::Tls);
        QFile certificate(broker.certificateFile());
        QVERIFY(certificate.open(QIODevice::ReadOnly));
        const QByteArray pem = certificate.readAll();
        const QByteArray port = broker.port().toUtf8();
        REGWATCH_CONTAINS(probed({.url = "mqtts://localhost:" + port, .caCertificate = pem}), "Subscribed");
        REGWATCH_CONTAINS(probed({"mqtts://localhost:" + port}), "TLS failed: certificate verify failed");
        REGWATCH_CONTAINS(probed({.url = "mqtts://127.0.0.1:" + port, .caCertificate = pem}),
                          "TLS failed: host name verification failed");
        REGWATCH_CONTAINS(probed({"mqtt://127.0.0.1:" + port}), "failed: ");
    }

    void aWrongPortIsNamed()
    {
        const ReservedPort closed;
        REGWATCH_CONTAINS(probed({"127.0.0.1:" + QByteArray::number(closed.number())}), "Connection refused");
        const MosquittoProcess plain;
        REGWATCH_CONTAINS(probed({"mqtts://127.0.0.1:" + plain.port().toUtf8()}), "failed: ");
    }

    void onlyAReplayIsMarkedRetained()
    {
        const MosquittoProcess broker;
        broker.publish("a/old", "1", true);
        mqtt::Subscriber subscriber(mqtt::Broker::of({broker.url().toUtf8(), {"a/#", "b"}}));
        REGWATCH_AWAIT_TRUE(subscriber.state().isSubscribed);
        broker.publish("c", "1");
        broker.publish("b", "1", true);
        QStringList heard;
        const auto listen = [&] {
            for (const mqtt::Publication& message : subscriber.take())
                heard += toString(message.topic) + (message.isRetained ? " retained" : " live");
            return heard.size();
        };
        REGWATCH_AWAIT(listen(), 2);
        QCOMPARE(heard.join(", "), "a/old retained, b live");
    }
};

REGWATCH_TEST(MqttConnection)
#include "connection_test.moc"
