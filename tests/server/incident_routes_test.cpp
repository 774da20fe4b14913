#include "tests/server/served_registry.h"
#include "tests/support/error_message.h"
#include "tests/support/test_suite.h"

#include <QDateTime>

using namespace regwatch::test;

/// The server has three incidents: 1 is a.x and closed, 2 is b.x, and 3 is all of a.gw.
class IncidentRoutesTest : public QObject {
    Q_OBJECT

    std::optional<ServedRegistry> server_;

    QJsonArray incidents(const QByteArray& query) const
    {
        return server_->getJson("/incidents?" + query)["incidents"].toArray();
    }
    QString ids(const QByteArray& query) const
    {
        QString found;
        for (const QJsonValue incident : incidents(query))
            found += incident["id"].toString();
        return found;
    }

private slots:
    void initTestCase()
    {
        qputenv("TZ", "EAST-9"); // so that local time is not UTC, here and in the server
        do {
            server_.emplace(QStringList{"--alert-window", "50ms"});
            server_->provide(R"("a.x":{"value":1,"ttl":"1ms"})");
            QTRY_COMPARE(incidents("prefix=a.x").at(0)["kind"], "silent");
            server_->provide(R"("a.x":{"value":1,"ttl":"1h"},"b.x":{"value":1,"ttl":"20ms"})");
            QTRY_COMPARE(incidents("prefix=b.x").at(0)["kind"], "silent");
            server_->provide(R"("a.gw.s1":{"value":1,"ttl":"1ms"},"a.gw.s2":{"value":1,"ttl":"1ms"})");
            QTRY_COMPARE(incidents("prefix=a.gw").at(0)["branch"], "a.gw");
        } while (server_->process().hasBlindExpiry());
        QCOMPARE(ids("state=all"), "321");
    }
    void cleanupTestCase()
    {
        server_.reset();
        qunsetenv("TZ");
    }

    void describesAnIncident()
    {
        QJsonObject incident = incidents({}).at(0).toObject();
        QVERIFY(QDateTime::fromString(incident.take("opened").toString(), Qt::ISODateWithMs).isValid());
        QCOMPARE(incident, jsonOf(R"({"id":"3","kind":"silent","branch":"a.gw","count":2,"total":2,)"
                                  R"("names":["a.gw.s1","a.gw.s2"]})"));
        QCOMPARE(server_->getJson("/operator/registers?prefix=b").value("registers")[0]["incident"], "2");
        QCOMPARE(server_->getJson("/stats").value("incidents"), 2);
    }

    void filtersByStateAndBranch()
    {
        QCOMPARE(ids("state=&prefix=&from=&to="), "32");
        QCOMPARE(ids("state=Closed"), "1");
        QCOMPARE(ids("state=all&prefix=a"), "31");
        QCOMPARE(ids("state=all&prefix=a.gw."), "3");
        QCOMPARE(ids("prefix=a.gw.s2"), "3");
        QCOMPARE(ids("prefix=a.gw.s3"), "");
        QCOMPARE(ids("prefix=a.g"), "");
    }

    void pagesByTheLastId()
    {
        QCOMPARE(ids("state=all&limit=2"), "32");
        QCOMPARE(server_->getJson("/incidents?state=all&limit=2").value("more"), true);
        QCOMPARE(ids("state=all&limit=2&before=2"), "1");
        QVERIFY(!server_->getJson("/incidents?state=all&limit=1&before=2").contains("more"));
    }

    void takesTimesAsPeopleTypeThem()
    {
        const QDateTime between =
            QDateTime::fromString(incidents("state=closed").at(0)["closed"].toString(), Qt::ISODateWithMs)
                .addMSecs(5);
        const auto at = [&](int hours, const char* form) {
            return between.toOffsetFromUtc(hours * 3600).toString(form).toUtf8().replace(' ', "%20");
        };
        for (const QByteArray& time :
             {at(0, "yyyy-MM-ddTHH:mm:ss.zzzZ"), at(0, "yyyy-MM-dd't'HH:mm:ss.zzz'z'"),
              at(9, "yyyy-MM-dd HH:mm:ss.zzz"), at(2, "yyyy-MM-ddTHH:mm:ss.zzz+02:00"),
              at(2, "yyyy-MM-ddTHH:mm:ss.zzz'%2B'02:00"), at(-5, "yyyy-MM-dd HH:mm:ss.zzz -05:00")}) {
            QCOMPARE(time + ids("state=all&from=" + time), time + "32");
            QCOMPARE(time + ids("state=all&to=" + time), time + "1");
        }
        const QByteArray day = at(9, "yyyy-MM-dd");
        const QByteArray nextDay =
            QDate::fromString(day, Qt::ISODate).addDays(1).toString(Qt::ISODate).toUtf8();
        QCOMPARE(ids("state=closed&from=" + day + "&to=" + nextDay), "1");
        QCOMPARE(ids("state=closed&from=" + nextDay), "");
        QCOMPARE(ids("state=closed&from=7d&to=now"), "1");
        QCOMPARE(ids("state=closed&from=2%20H%20ago"), "1");
        QCOMPARE(ids("state=all&to=1h"), "");
    }

    void refusesBadInput_data()
    {
        QTest::addColumn<QByteArray>("query");
        QTest::addColumn<QString>("cause");
        QTest::newRow("state") << QByteArray("state=shut") << "open, closed, all";
        QTest::newRow("word") << QByteArray("from=yesterday") << "is not a time; write it like";
        QTest::newRow("no such day") << QByteArray("to=2027-02-30") << "is not a time";
        QTest::newRow("no unit") << QByteArray("from=7") << "is not a time";
        QTest::newRow("swapped") << QByteArray("from=1d&to=7d") << "later than";
        QTest::newRow("page") << QByteArray("before=x") << "not the id of an incident";
        QTest::newRow("limit") << QByteArray("limit=0") << "above zero";
    }
    void refusesBadInput()
    {
        QFETCH(QByteArray, query);
        QFETCH(QString, cause);
        const QString error = errorOf(server_->request("GET", "/incidents?" + query));
        QCOMPARE(error.left(3), "400");
        REGWATCH_CONTAINS(error, cause);
    }

    void anAcknowledgementLeavesItOpen()
    {
        const QJsonValue revision = server_->getJson("/stats").value("incidents_revision");
        QCOMPARE(server_->operate("ack", R"({"names":["1"," 3","99"],"note":" on my way "})"),
                 R"({"count":1})");
        QCOMPARE(incidents({}).at(0)["acknowledged"]["note"], "on my way");
        QCOMPARE(server_->getJson("/stats").value("unacknowledged_incidents"), 1);
        QVERIFY(server_->getJson("/stats").value("incidents_revision") != revision);

        REGWATCH_CONTAINS(server_->operate("ack", R"({"prefix":"a"})"), "by their ids");
        REGWATCH_CONTAINS(server_->operate("ack", R"({"names":["b.x"]})"), "not the id of an incident");
        REGWATCH_CONTAINS(
            server_->operate("ack",
                             QByteArray(R"({"names":["2"],"note":"x"})").replace('x', QByteArray(501, 'x'))),
            "longer than");
    }

    void aNoteGoesIntoTheEvents()
    {
        server_->operate("set", R"({"names":["b.x"],"value":2,"ttl":"1h","note":"read by hand"})");
        QCOMPARE(server_->getJson("/events?type=set").value("events")[0]["note"], "read by hand");
        QCOMPARE(ids("prefix=b"), "2");
    }
};

REGWATCH_TEST(IncidentRoutesTest)
#include "incident_routes_test.moc"
