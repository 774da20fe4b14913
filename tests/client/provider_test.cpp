#include "tests/client/faulty_proxy.h"
#include "tests/client/live_server.h"
#include "tests/support/error_message.h"
#include "tests/support/test_suite.h"
#include <regwatch/client.h>

#include <QSignalSpy>

using namespace regwatch;
using namespace regwatch::client;
using namespace std::chrono_literals;

class ProviderTest : public QObject {
    Q_OBJECT

    /// So long that no test passes merely because a poll ran out.
    const ConnectionOptions longPolls_{.pollWait = 10min, .timeout = 1min};

private slots:
    void publishesUpdatesAndWithdraws()
    {
        const test::LiveServer server;
        Connection connection(server.url(), longPolls_);
        Provider provider(connection);
        QVERIFY(provider.provide("a +&%é", *Json::fromText("1.0"),
                                 {.metadata = QJsonObject{{"u", "C"}}, .ttl = 1h}));
        QVERIFY(provider.waitForSent(30s));
        QCOMPARE(server.call("GET", "/consumer").body,
                 "{\"registers\":{\"a +&%é\":{\"value\":1.0,\"metadata\":{\"u\":\"C\"}}}}");
        QCOMPARE(connection.state(), Connection::State::Connected);

        provider.update("a +&%é", "on");
        QVERIFY(provider.waitForSent(30s));
        QCOMPARE(server.value("a +&%é"), "on");

        provider.withdrawAll();
        QVERIFY(provider.waitForSent(30s));
        QCOMPARE(server.figure("registers"), 0);
        QCOMPARE(server.figure("expired"), 0);
        REGWATCH_AWAIT(server.figure("pollers"), 0);
    }

    void refreshesBesideManyOpenPolls()
    {
        const test::LiveServer server;
        test::FaultyProxy proxy(server.url());
        Connection connection(proxy.url(), longPolls_);
        for (int i = 0; i < 8; ++i)
            (new Consumer(connection, &connection))->consume("other");
        REGWATCH_AWAIT(server.figure("pollers"), 8);
        Provider provider(connection);
        provider.provide("a", 1, {.ttl = 200ms});
        REGWATCH_AWAIT_TRUE(proxy.count("PUT") >= 4);
    }

    void manyRegistersShareFewRequests()
    {
        const test::LiveServer server;
        test::FaultyProxy proxy(server.url());
        Connection connection(proxy.url(), longPolls_);
        Provider provider(connection);
        connect(&provider, &Provider::changeRequested, &provider, &Provider::update);
        // Their names would make a URL of more than 1 MiB.
        const auto name = [](int i) { return QByteArray(120, 'n') + QByteArray::number(i); };
        for (int i = 0; i < 10'000; ++i)
            provider.provide(name(i), i, {.ttl = 1h});
        QVERIFY(provider.waitForSent(60s));
        QCOMPARE(server.figure("registers"), 10'000);
        QCOMPARE(proxy.count("PUT"), 3);

        server.request(name(9999), "-1");
        REGWATCH_AWAIT(server.value(name(9999)), -1);
        provider.withdrawAll();
        QVERIFY(provider.waitForSent(60s));
        QCOMPARE(server.figure("registers"), 0);
    }

    void takesRequestsForANewNameWhileAPollIsOpen()
    {
        const test::LiveServer server;
        Connection connection(server.url(), longPolls_);
        Provider provider(connection);
        QStringList requests;
        connect(&provider, &Provider::changeRequested, this,
                [&](const QString& name, const Json& value) { requests += name + '=' + value.text(); });
        provider.provide("old", 0);
        REGWATCH_AWAIT(server.figure("pollers"), 1);
        provider.provide("fixed", 0, {.readOnly = true});
        provider.provide("new", 0);
        server.request("fixed", "1");
        server.request("new", "2");
        REGWATCH_AWAIT(requests, QStringList("new=2"));
        server.request("old", "3");
        REGWATCH_AWAIT(requests, QStringList({"new=2", "old=3"}));
        QVERIFY(provider.waitForSent(30s));
        QCOMPARE(server.value("new"), 0);
    }

    void whatTheServerWouldRefuseSpoilsNoBatch()
    {
        const test::LiveServer server;
        Connection connection(server.url());
        Provider provider(connection);
        QSignalSpy errors(&connection, &Connection::errorOccurred);
        QVERIFY(provider.provide("good", 1));
        QVERIFY(!provider.provide("", 1));
        QVERIFY(!provider.provide("a", 1, {.metadata = 5}));
        QVERIFY(!provider.provide("a", 1, {.ttl = -1s}));
        QVERIFY(!provider.update("good", QString(1 << 20, 'x')));
        QVERIFY(!provider.update("a", 1));
        REGWATCH_CONTAINS(connection.errorString(), "a is not provided");
        QCOMPARE(errors.size(), 5);
        QVERIFY(provider.waitForSent(30s));
        QCOMPARE(server.value("good"), 1);
    }
};

REGWATCH_TEST(ProviderTest)
#include "provider_test.moc"
