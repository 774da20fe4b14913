#include "tests/client/live_server.h"
#include "tests/client/transcript.h"
#include "tests/support/test_suite.h"

#include <QSignalSpy>

using namespace regwatch::client;
using namespace std::chrono_literals;
using regwatch::test::LiveServer;
using regwatch::test::Transcript;

class ConsumerTest : public QObject {
    Q_OBJECT

    /// So long that no test passes merely because a poll ran out.
    const ConnectionOptions longPolls_{.pollWait = 10min, .timeout = 1min};

private slots:
    void signalsValuesAbsenceAndReturn()
    {
        const LiveServer server;
        server.put("a", "1");
        Connection connection(server.url(), longPolls_);
        Consumer consumer(connection);
        const Transcript seen(consumer);
        consumer.consume(QStringList{"a", "b"});
        REGWATCH_AWAIT(seen.text(), "+a a=1 -b");
        server.put("a", "1", "1h", "{\"u\":1}");
        REGWATCH_AWAIT(seen.text(), "+a a=1 -b a=1");
        QCOMPARE(consumer.reading("a")->metadata.text(), "{\"u\":1}");
        server.put("a", "1", "1ms", "{\"u\":1}");
        REGWATCH_AWAIT(seen.text(), "+a a=1 -b a=1 -a");
        QVERIFY(!consumer.reading("a"));
        server.put("a", "null");
        REGWATCH_AWAIT(seen.text(), "+a a=1 -b a=1 -a +a a=null");
    }

    void aChangeBetweenTwoPollsIsNotSleptThrough()
    {
        const LiveServer server;
        server.put("a", "0");
        Connection connection(server.url(), longPolls_);
        Consumer consumer(connection);
        int last = -1;
        connect(&consumer, &Consumer::changed, this, [&](const QString&, const Json& value) {
            last = value.toValue().toInt();
            if (last < 20)
                server.put("a", QByteArray::number(last + 1));
        });
        consumer.consume("a");
        REGWATCH_AWAIT(last, 20);
    }

    void namesComeAndGoWhileAPollIsOpen()
    {
        const LiveServer server;
        server.put("b", "2");
        Connection connection(server.url(), longPolls_);
        Consumer consumer(connection);
        const Transcript seen(consumer);
        consumer.consume("a");
        REGWATCH_AWAIT(server.figure("pollers"), 1);
        consumer.consume("b");
        REGWATCH_AWAIT(seen.text(), "-a +b b=2");
        consumer.forget("b");
        server.put("b", "3");
        server.put("a", "1");
        REGWATCH_AWAIT(seen.text(), "-a +b b=2 +a a=1");
        consumer.forget("a");
        REGWATCH_AWAIT(server.figure("pollers"), 0);
    }

    void followsABranchBesideNames()
    {
        const LiveServer server;
        for (const char* name : {"site3.a", "site30.a", "x"})
            server.put(name, "1");
        Connection connection(server.url(), longPolls_);
        Consumer consumer(connection);
        const Transcript seen(consumer);
        consumer.consume("x");
        REGWATCH_AWAIT(seen.text(), "+x x=1");
        consumer.consumeAll("site3");
        REGWATCH_AWAIT(seen.text(), "+x x=1 +site3.a site3.a=1");
        server.call("DELETE", "/provider?name=site3.a&name=site30.a&name=x");
        REGWATCH_AWAIT(seen.text(), "+x x=1 +site3.a site3.a=1 -site3.a -x");
    }

    void followsMoreNamesThanFitInAUrl()
    {
        const LiveServer server;
        QStringList names;
        for (int i = 0; i < 2000; ++i)
            names += QString(300, u'é') + QString::number(i);
        Connection connection(server.url(), longPolls_);
        Consumer consumer(connection);
        const Transcript seen(consumer);
        QSignalSpy ready(&consumer, &Consumer::ready);
        consumer.consume(names);
        REGWATCH_AWAIT(ready.size(), 1);
        QCOMPARE(seen.words.size(), 2000);
        server.put(names.last().toUtf8(), "7");
        REGWATCH_AWAIT(seen.words.last(), names.last() + "=7");
    }

    void theFeedResumesFromItsCursor()
    {
        const LiveServer server;
        server.put("old", "1");
        Connection connection(server.url(), longPolls_);
        EventFeed feed(connection);
        const Transcript seen(feed);
        QVERIFY(!feed.start({.types = {"expire"}}));
        QVERIFY(feed.start());
        REGWATCH_AWAIT(seen.text(), "live");
        server.put("a", "1", "1ms");
        REGWATCH_AWAIT(seen.text(), "live created:a expired:a");
        feed.stop();
        server.put("b", "1");
        feed.start({.since = feed.cursor()});
        REGWATCH_AWAIT(seen.text(), "live created:a expired:a created:b live");
    }
};

REGWATCH_TEST(ConsumerTest)
#include "consumer_test.moc"
