#include "tests/server/served_registry.h"
#include "tests/support/error_message.h"
#include "tests/support/test_suite.h"

#include <QTemporaryFile>

using namespace regwatch::test;

/// Everything outside the branch "mine" has the word "other" in it, or in its value.
class ConfinementTest : public QObject {
    Q_OBJECT

    RawResponse confined(const QByteArray& method, const QByteArray& target,
                         const QByteArray& body = {}) const
    {
        return server->request(method, target, body, mine);
    }
    QJsonObject seen(const QByteArray& target) const { return jsonOf(confined("GET", target).body); }

    /// All that is known of the other branch, less the times.
    QString stateOutside() const
    {
        return QString(server->get("/operator/registers?prefix=mine2") + server->get("/events?prefix=mine2") +
                       server->get("/incidents?prefix=mine2") + server->get("/missing?prefix=mine2"))
            .remove(QRegularExpression(R"re("(\w+_ms|cursor|last_seen|expired)":[^,}]*)re"));
    }

    QTemporaryFile tokens;
    std::optional<ServedRegistry> server;
    const QByteArrayList mine{"Authorization: Bearer m"};

private slots:
    void initTestCase()
    {
        QVERIFY(tokens.open());
        tokens.write("operator all\noperator m name=gw prefix=mine\ndevice o name=other prefix=mine2\n"
                     "viewer deep prefix=mine.gw.room.\n");
        QVERIFY(tokens.flush());
    }

    void init()
    {
        server.emplace(QStringList{"--tokens", tokens.fileName(), "--alert-window", "50ms"});
        server->usualHeaders = {"Authorization: Bearer all"};
        server->provide(R"("mine.live":{"value":1,"ttl":"1h"},"mine2.other":{"value":2,"ttl":"3h"},)"
                        R"("mine2.other2":{"value":2,"ttl":"3h","sliding":true},)"
                        R"("mine.dead":{"value":1,"ttl":"1ms"},"mine2.otherdead":{"value":2,"ttl":"1ms"})");
        server->requestChange(R"("mine2.other":{"value":"other"})");
        server->operate("hold", R"({"names":["mine2.other"],"for":"1h"})");
        server->operate("mute", R"({"names":["mine2.other"],"for":"1h"})");
        server->provide(R"("mine.unknown":{"value":1},"mine2.otherunknown":{})");
        server->request("PUT", "/provider", registers(R"("mine.live":{"value":1})"),
                        {"Authorization: Bearer o"});
        const auto isTold = [&] { return server->process().log().count(": silent") == 2; };
        QVERIFY(QTest::qWaitFor(isTold, 20'000));
    }

    void holdsOnEveryRoute()
    {
        const QString before = stateOutside();
        const QByteArray otherIncident =
            server->getJson("/incidents?prefix=mine2")["incidents"][0]["id"].toString().toUtf8();
        const QByteArray action = R"(,"value":9,"for":"1h"})";
        const QByteArrayList queries{"",
                                     "?prefix=",
                                     "?prefix=mine2",
                                     "?name=mine2.other",
                                     "?state=all&since=0",
                                     "?names=mine.live,mine2.other",
                                     "?newest=true"};
        const QByteArrayList bodies{registers(R"("mine.live":{"value":9},"mine2.other":{"value":9})"),
                                    R"({"names":["mine2.other","mine2.otherdead"])" + action,
                                    "{\"names\":[\"" + otherIncident + "\"]}",
                                    R"({"names":[""]})",
                                    R"({"prefix":"mine2")" + action,
                                    R"({"prefix":"")" + action};
        const QJsonObject paths = server->getJson("/openapi.json")["paths"].toObject();
        QVERIFY(paths.size() > 20);
        for (const bool changes : {false, true}) { // reads first, while there is most to see
            for (const QString& path : paths.keys()) {
                for (const QString& method : paths[path].toObject().keys()) {
                    if ((method != "get") != changes || path == "/openapi.json")
                        continue;
                    const bool hasBody = method == "put" || method == "post";
                    for (const QByteArray& input : hasBody ? bodies : queries) {
                        const RawResponse reply =
                            confined(method.toUpper().toUtf8(), path.toUtf8() + (hasBody ? "" : input),
                                     hasBody ? input : "");
                        const QString call = method + ' ' + path + ' ' + input + ": " + reply.body;
                        QVERIFY2(reply.status >= 200 && reply.status < 500, qPrintable(call));
                        QVERIFY2(reply.status >= 400 || !reply.body.contains("other"), qPrintable(call));
                    }
                }
            }
        }
        QCOMPARE(stateOutside(), before);
        QCOMPARE(confined("GET", "/operator/backup").status, 403);
        for (const QJsonValue mute : server->getJson("/stats")["mutes"].toArray())
            QVERIFY(!mute["prefix"].toString().isEmpty());
    }

    void worksInsideTheBranchAndSignsItsEvents()
    {
        QCOMPARE(confined("PUT", "/provider", registers(R"("mine.new":{"value":1,"ttl":"1h"})")).status, 204);
        QCOMPARE(confined("PUT", "/consumer", registers(R"("mine.new":{"value":2})")).status, 202);
        QCOMPARE(confined("GET", "/provider").body, registers(R"("mine.new":{"value":2})"));
        QCOMPARE(confined("POST", "/operator/hold", R"({"prefix":"","for":"1m"})").body, R"({"count":2})");
        QCOMPARE(confined("DELETE", "/provider?name=mine.new").status, 204);
        QStringList signedEvents;
        for (const QJsonValue event : seen("/events?name=mine.new")["events"].toArray())
            signedEvents << event["type"].toString() + ' ' + event["by"].toString();
        QCOMPARE(signedEvents.first(3), QStringList({"created gw", "held gw", "withdrawn gw"}));

        const QByteArray id = seen("/incidents")["incidents"][0]["id"].toString().toUtf8();
        QCOMPARE(confined("POST", "/operator/ack", "{\"names\":[\"" + id + "\"]}").body, R"({"count":1})");
        QCOMPARE(seen("/incidents")["incidents"][0]["acknowledged"]["by"].toString(), "gw");
        QCOMPARE(errorOf(confined("GET", "/consumer?name=mine2")),
                 R"(403 "mine2" is outside "mine", to which the token is confined)");
    }

    void figuresAreThoseOfTheBranch()
    {
        confined("GET", "/consumer");
        confined("PUT", "/provider", registers(R"("mine.live":{})"));
        server->operate("mute", R"({"prefix":"","for":"1h"})");
        const QJsonObject stats = seen("/stats");
        const QJsonObject expected{{"prefix", "mine"},
                                   {"registers", 1},
                                   {"created", 2},
                                   {"expired", 1},
                                   {"updates", 2},
                                   {"reads", 1},
                                   {"missing", 1},
                                   {"incidents", 1},
                                   {"refused", 1},
                                   {"connections", 0},
                                   {"average_ttl_seconds", 3600},
                                   {"stored_bytes", 2 * (128 + 10)}};
        for (const QString& key : expected.keys())
            QVERIFY2(stats[key] == expected[key], qPrintable(key));
        QCOMPARE(stats["mutes"][0]["prefix"].toString(), "mine");
        QCOMPARE(stats["recent_alerts"][0]["groups"][0]["branch"].toString(), "mine.dead");
        QCOMPARE(seen("/refusals")["refusals"].toArray().size(), 1);
        REGWATCH_CONTAINS(confined("GET", "/metrics").body, "\nregwatch_registers 1\n");
        const auto latestSample = [&] {
            return seen("/operator/history")["samples"].toArray().toVariantList();
        };
        QTRY_VERIFY(!latestSample().isEmpty() && latestSample().last().toMap()["registers"] == 1);
    }

    void hearsOnlyOfItsOwnRowsAndEvents()
    {
        const QByteArray cursor = seen("/operator/registers")["cursor"].toString().toUtf8();
        const auto rows = server->startPoll("/operator/registers?wait=5m&since=" + cursor, mine);
        const auto values = server->startPoll("/consumer?wait=5m", mine);
        const auto stream =
            server->startPoll("/events?since=now", mine + QByteArrayList{"Accept: text/event-stream"});
        server->operate("remove", R"({"prefix":"mine2"})");
        server->provide(R"("other":{"value":1})");
        server->operate("remove", R"({"names":["mine.live"]})");
        QCOMPARE(jsonOf(rows->read().body)["gone"].toArray().size(), 1);
        QCOMPARE(values->read().body, registers());
        QCOMPARE(stream->readHead().status, 200);
        stream->readChunk();
        REGWATCH_CONTAINS(stream->readChunk(), QRegularExpression(R"(^id: .*\ndata: .*"mine.live")"));
    }

    void seesOnlyIncidentsThatAreWhollyInside()
    {
        const auto incidents = [&](const QByteArray& token) {
            return jsonOf(server->request("GET", "/incidents", {}, {"Authorization: Bearer " + token})
                              .body)["incidents"]
                .toArray();
        };
        const QByteArray dying = R"({"value":1,"ttl":"1ms"})";
        server->provide(manyMembers("mine.gw.hall.", 20, R"({"value":1,"ttl":"1h"})") + ',' +
                        manyMembers("mine.gw.room.", 2, dying));
        QTRY_COMPARE(incidents("deep").size(), 1);
        QCOMPARE(incidents("deep").first()["branch"].toString(), "mine.gw.room");
        QCOMPARE(incidents("deep").first()["total"].toInt(), 2);

        server->operate("dismiss", R"({"prefix":"mine"})");
        server->provide(manyMembers("mine.gw.room.", 2, dying) + ",\"mine.gw.room\":" + dying);
        QTRY_COMPARE(incidents("m").size(), 1);
        QCOMPARE(incidents("deep").size(), 0);
    }
};

REGWATCH_TEST(ConfinementTest)
#include "confinement_test.moc"
