#include "tests/store/http_probe.h"
#include "tests/store/open_service.h"
#include "tests/support/error_message.h"
#include "tests/support/redis_process.h"
#include "tests/support/test_suite.h"

using namespace regwatch;
using namespace regwatch::test;

/// Real fail-overs: a primary, a replica, a Sentinel and two servers.
class SentinelTest : public QObject {
    Q_OBJECT

    struct Site {
        RedisProcess primary{{"repl-diskless-sync-delay 0"}};
        RedisProcess replica{{"replicaof 127.0.0.1 " + primary.port()}};
        bool isReplicating = eventually([this] { return replica.ask("role").contains("connected"); });
        RedisProcess sentinel{{"sentinel monitor main 127.0.0.1 " + primary.port() + " 1",
                               "sentinel down-after-milliseconds main 2000",
                               "sentinel failover-timeout main 5000"}};
        QStringList options{"--store", "redis+sentinel://127.0.0.1:" + sentinel.port() + "/main"};
        ServerProcess first{options};
        ServerProcess second{options};

        bool replicates() const
        {
            const QString last = primary.ask("hget regwatch:state last");
            const auto isCandidate = [this] { // Sentinel has found the replica, and heard from it
                return sentinel.ask("sentinel replicas main").contains("master-link-status\nok");
            };
            return isReplicating && eventually(isCandidate) &&
                   eventually([&] { return replica.ask("hget regwatch:state last") >= last; });
        }

        bool movesToTheReplica()
        {
            const QString recovered = "Store recovered: Redis at 127.0.0.1:" + replica.port();
            return eventually(
                [&] { return first.log().contains(recovered) && second.log().contains(recovered); });
        }
    };

private slots:
    void whatADeadPrimaryHadNotReplicatedComesFromTheServers()
    {
        Site site;
        putOne(site.first, "kept", "1");
        putOne(site.first, "brief", "1", "1500ms");
        QVERIFY(site.replicates());
        site.primary.ask("acl setuser default -psync -sync");
        site.primary.ask("client kill type replica");
        QCOMPARE(putOne(site.first, "late", "1"), 204);
        const QByteArray cursor = fetchJson(site.second, "/events")["cursor"].toString().toUtf8();
        site.primary.kill();
        QVERIFY(site.movesToTheReplica());

        QCOMPARE(putOne(site.second, "new", "1"), 204);
        QVERIFY(eventually([&] { return wholeFeed(site.first, "type=expired").size() == 1; }));
        for (const ServerProcess* server : {&site.first, &site.second}) {
            QCOMPARE(fetchJson(*server, "/consumer")["registers"].toObject().keys(),
                     QStringList({"kept", "late", "new"}));
            REGWATCH_CONTAINS(fetch(*server, "/events?since=" + cursor), R"("gap":false)");
        }
        QVERIFY(wholeFeed(site.first) == wholeFeed(site.second));
    }

    void serversLeaveAReplacedPrimaryThatStillAnswers()
    {
        Site site;
        putOne(site.first, "kept", "1");
        const QByteArray cursor = fetchJson(site.second, "/events")["cursor"].toString().toUtf8();
        QVERIFY(site.replicates());
        QVERIFY(eventually([&] { return site.sentinel.ask("sentinel failover main") == "OK"; }));
        QVERIFY(site.movesToTheReplica());
        REGWATCH_CONTAINS(site.first.log(), "Redis is failing over to");

        site.sentinel.kill(); // the servers can do without it for as long as the primary stays
        QCOMPARE(putOne(site.first, "new", "1"), 204);
        const QJsonObject page = fetchJson(site.second, "/events?since=" + cursor);
        QCOMPARE(page["events"].toArray().size(), 1);
        QCOMPARE(page["gap"], false);
    }

    void asksEachSentinelAndNamesWhatIsWrong()
    {
        const RedisProcess primary;
        RedisProcess dead;
        dead.kill();
        const RedisProcess sentinel(
            {"requirepass secret", "sentinel monitor main 127.0.0.1 " + primary.port() + " 1"});
        const QString address =
            QString("redis+sentinel://127.0.0.1:%1,127.0.0.1:%2/").arg(dead.port(), sentinel.port());
        REGWATCH_CONTAINS(OpenService(address + "main").openError(), "NOAUTH");
        qputenv("REGWATCH_SENTINEL_PASSWORD", "secret");
        const auto unset = qScopeGuard([] { qunsetenv("REGWATCH_SENTINEL_PASSWORD"); });
        QCOMPARE(OpenService(address + "main").write("a", "1"), "");
        REGWATCH_CONTAINS(OpenService(address + "other").openError(), "it knows no primary called \"other\"");
    }
};

REGWATCH_TEST(SentinelTest)
#include "sentinel_test.moc"
