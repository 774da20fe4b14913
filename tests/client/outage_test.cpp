#include "tests/client/faulty_proxy.h"
#include "tests/client/live_server.h"
#include "tests/client/transcript.h"
#include "tests/support/test_suite.h"

#include <QSignalSpy>

using namespace regwatch::client;
using namespace std::chrono_literals;
using regwatch::test::FaultyProxy;
using regwatch::test::LiveServer;
using regwatch::test::Transcript;

class OutageTest : public QObject {
    Q_OBJECT
    using LinkState = Connection::State;

private slots:
    void aCrashedProvidersRegisterExpires()
    {
        const LiveServer server;
        Connection connection(server.url());
        Consumer consumer(connection);
        const Transcript seen(consumer);
        auto provider = std::make_unique<Provider>(connection);
        provider->provide("a", 1, {.ttl = 1s});
        consumer.consume("a");
        REGWATCH_AWAIT_TRUE(seen.text().contains("a=1"));
        provider.reset();
        REGWATCH_AWAIT_TRUE(seen.text().endsWith("a=1 -a"));
        REGWATCH_AWAIT(server.figure("missing"), 1);
    }

    void aPartitionedProviderComesBack_data()
    {
        QTest::addColumn<bool>("silently");
        QTest::newRow("cut") << false;
        QTest::newRow("stalled") << true;
    }

    void aPartitionedProviderComesBack()
    {
        QFETCH(bool, silently);
        const LiveServer server;
        FaultyProxy proxy(server.url());
        Connection connection(proxy.url(), {.pollWait = 10min, .timeout = 1s});
        Provider provider(connection);
        connect(&provider, &Provider::changeRequested, &provider, &Provider::update);
        provider.provide("a", 1, {.ttl = 1s});
        REGWATCH_AWAIT_TRUE(server.has("a") && server.figure("pollers") == 1 &&
                            connection.state() == LinkState::Connected);

        QSignalSpy errors(&connection, &Connection::errorOccurred);
        silently ? proxy.stall() : proxy.cut();
        REGWATCH_AWAIT(connection.state(), LinkState::Disconnected);
        REGWATCH_AWAIT_TRUE(!server.has("a"));
        provider.update("a", 2);
        QCOMPARE(errors.size(), 1);

        proxy.heal();
        REGWATCH_AWAIT(server.value("a"), 2);
        REGWATCH_AWAIT(connection.state(), LinkState::Connected);
        // The poll from before is dead, and would not time out for ten minutes. Until the server has learnt
        // that, it may still hand a request to it.
        REGWATCH_AWAIT((server.request("a", "3"), server.value("a")), 3);
    }

    void aStalledConsumerCatchesUp()
    {
        const LiveServer server;
        server.put("a", "1");
        FaultyProxy proxy(server.url());
        Connection connection(proxy.url(), {.pollWait = 100ms, .timeout = 500ms});
        Consumer consumer(connection);
        EventFeed feed(connection);
        const Transcript values(consumer);
        const Transcript events(feed);
        consumer.consume("a");
        feed.start();
        REGWATCH_AWAIT_TRUE(values.text() == "+a a=1" && events.text() == "live");

        proxy.stall();
        server.put("a", "2");
        server.put("b", "1", "1ms");
        REGWATCH_AWAIT(connection.state(), LinkState::Disconnected);
        QCOMPARE(values.text(), "+a a=1");
        proxy.heal();
        REGWATCH_AWAIT(values.text(), "+a a=1 a=2");
        REGWATCH_AWAIT(events.text(), "live created:b expired:b");
    }

    void aRequestIsNotDeliveredLate()
    {
        const LiveServer server;
        server.put("a", "1");
        FaultyProxy proxy(server.url());
        proxy.cut();
        Connection connection(proxy.url());
        Consumer consumer(connection);
        QSignalSpy finished(&consumer, &Consumer::requestFinished);
        consumer.request("a", 2);
        REGWATCH_AWAIT(finished.size(), 1);
        proxy.heal();
        consumer.request("b", 3);
        REGWATCH_AWAIT(finished, QList<QVariantList>({{"a", false}, {"b", true}}));
        QCOMPARE(server.call("GET", "/provider?names=a,b").body, "{\"registers\":{\"b\":{\"value\":3}}}");
    }

    void aRestartedServerGetsEverythingBack()
    {
        LiveServer server;
        Connection providing(server.url());
        Provider provider(providing);
        provider.provide("a", 1, {.ttl = 1h, .readOnly = true});
        server.put("b", "2");
        Connection watching(server.url());
        Consumer consumer(watching);
        EventFeed feed(watching);
        const Transcript events(feed);
        QVERIFY(provider.waitForSent(30s));
        consumer.consumeAll();
        feed.start();
        REGWATCH_AWAIT_TRUE(consumer.reading("b") && events.text() == "live");

        server.stop();
        REGWATCH_AWAIT(providing.state(), LinkState::Disconnected);
        QVERIFY(server.start());
        REGWATCH_AWAIT(server.value("a"), 1);
        REGWATCH_AWAIT_TRUE(consumer.reading("a") && !consumer.reading("b"));
        REGWATCH_AWAIT(events.text(), "live gap created:a");
    }
};

REGWATCH_TEST(OutageTest)
#include "outage_test.moc"
