#include "core/protocol/stats.h"
#include "tests/support/error_message.h"
#include "tests/support/test_suite.h"

#include <QJsonDocument>
#include <QJsonObject>

using namespace regwatch;

class StatsTest : public QObject {
    Q_OBJECT

    const Sample sample_{WallTime(5s), 10s, 1, 2.5, 3.5, 4.5, 5.5, 6.5, 0.25};
    const Alert alert_{"id-1",
                       WallTime(9s),
                       true,
                       {{AlertGroup::Kind::Back, "a", 497, 500, {"a.x"}, 3, {"a.y", "a.z"}},
                        {.kind = AlertGroup::Kind::SettledDead,
                         .ttl = 60s,
                         .shortestInterval = 58s,
                         .longestInterval = 63s}}};
    const Status status_{.role = Role::Viewer,
                         .branch = "a",
                         .uptime = 1h,
                         .grace = 5min,
                         .current = sample_,
                         .created = 11,
                         .expired = 12,
                         .updates = 13,
                         .reads = 14,
                         .refused = 34,
                         .recentlyCreated = 15,
                         .recentlyExpired = 16,
                         .inGrace = 17,
                         .missing = 18,
                         .flapping = 19,
                         .incidents = 31,
                         .unacknowledged = 32,
                         .incidentsRevision = 33,
                         .pollers = 20,
                         .connections = 21,
                         .storedBytes = 22,
                         .writeLag = 23ms,
                         .storeProblem = "disk full",
                         .branches = {{"a", 24, 25}},
                         .mutes = {{"b", 26s}},
                         .alerts = {{alert_}, 27, 28, 29, "refused", {{"north", 30, 31, 32, "down"}}}};

private slots:
    void statsHoldTheDocumentedFields()
    {
        const QJsonObject stats =
            QJsonDocument::fromJson(QByteArray::fromStdString(encodeStatus(status_))).object();
        const QMap<QString, double> expected{{"registers", 1},
                                             {"created", 11},
                                             {"expired", 12},
                                             {"creation_rate", 3.5},
                                             {"expiration_rate", 4.5},
                                             {"update_rate", 5.5},
                                             {"read_rate", 6.5},
                                             {"average_ttl_seconds", 2.5},
                                             {"expiration_ratio", 0.25},
                                             {"refused", 34},
                                             {"pollers", 20}};
        for (const auto& [key, value] : expected.asKeyValueRange())
            QCOMPARE(stats[key].toDouble(), value);
    }

    void statusComesBackUnchanged()
    {
        const Status read = decodeStatus(encodeStatus(status_));
        const auto plain = [](const Status& s) {
            return std::tie(s.role, s.uptime, s.grace, s.created, s.expired, s.updates, s.reads,
                            s.recentlyCreated, s.recentlyExpired, s.inGrace, s.missing, s.flapping, s.pollers,
                            s.connections, s.storedBytes, s.writeLag, s.storeProblem, s.alerts.recent,
                            s.alerts.unsent, s.alerts.delivered, s.alerts.failures, s.alerts.problem,
                            s.alerts.channels, s.branches.at(0).branch, s.branches.at(0).created,
                            s.branches.at(0).expired, s.mutes.at(0).branch, s.mutes.at(0).remaining,
                            s.current.end, s.current.length, s.current.registers);
        };
        QVERIFY(plain(read) == plain(status_));
    }

    void historyComesBackUnchanged()
    {
        const QList<Sample> read = decodeChartSamples(encodeChartSamples({Sample(), sample_}));
        QCOMPARE(read.size(), 2);
        QCOMPARE(read[1].readRate, 6.5);
        QCOMPARE(encodeChartSamples(read), encodeChartSamples({Sample(), sample_}));
    }

    void alertsLeaveRoomForMoreMembers()
    {
        std::string json;
        JsonWriter writer(json);
        writeAlert(writer.beginObject().key("text").string("hello"), alert_);
        writer.endObject();
        QVERIFY(decodeAlert(json) == alert_);
    }

    void spansAreDurations()
    {
        QCOMPARE(parseSpan(""), Span::FiveMinutes);
        QCOMPARE(parseSpan("60m"), Span::Hour);
        QCOMPARE(parseSpan("1 D"), Span::Day);
        QCOMPARE(parseSpan(nameOf(Span::Day)), Span::Day);
        REGWATCH_CONTAINS(test::errorMessage([] { parseSpan("2h"); }), "5m, 1h, 24h");
    }
};

REGWATCH_TEST(StatsTest)
#include "stats_test.moc"
