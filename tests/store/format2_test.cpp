#include "core/history/archive.h"
#include "core/history/restored.h"
#include "core/mqtt/topic.h"
#include "core/protocol/history.h"
#include "core/protocol/incidents.h"
#include "core/store/backup.h"
#include "core/store/open_store.h"
#include "tests/store/old_stores.h"
#include "tests/support/redis_process.h"
#include "tests/support/test_suite.h"

#include <QDir>
#include <QJsonDocument>

#include <set>

using namespace regwatch;
using namespace regwatch::test;

/// The stores in format2/, which every later release must open. They are never written anew.
///
/// The branch "a" has every kind of register, event and incident, and is in each store's checkpoint. "b" has
/// the same and a large batch, and is only in the log of killed.db and in the stream of dump.rdb. That log is
/// compressed, since it is mostly zeros. backup.db has the state of stopped.db.
///
/// Closed incidents and the history are dropped with age, so they are read as of the time at which they were
/// written.
class Format2Test : public QObject {
    Q_OBJECT

    static QJsonObject objectOf(const std::string& json)
    {
        return QJsonDocument::fromJson(toBytes(json)).object();
    }

    /// A later release may answer with more fields. Times that count from now are compared as of the last
    /// write.
    static void expectSame(const QJsonArray& actual, const QJsonArray& saved)
    {
        QVERIFY(!saved.isEmpty());
        QCOMPARE(actual.size(), saved.size());
        for (qsizetype index = 0; index < saved.size(); ++index) {
            const QJsonObject now = actual[index].toObject();
            const QJsonObject old = saved[index].toObject();
            const double passed = now["since_update_ms"].toDouble() - old["since_update_ms"].toDouble();
            for (const QString& key : old.keys()) {
                const double change = now[key].toDouble() - old[key].toDouble();
                const bool isSame = key.startsWith("since_")       ? qAbs(change - passed) < 1
                                    : key.endsWith("remaining_ms") ? qAbs(change + passed) < 1
                                                                   : now[key] == old[key];
                QVERIFY2(isSame, key.toUtf8() + " of " + QJsonDocument(now).toJson(QJsonDocument::Compact));
            }
        }
    }

    /// The server's own troubles come and go with each start.
    static QJsonArray ofDevices(const QJsonValue& incidents, bool onlyOpen)
    {
        QJsonArray found;
        for (const QJsonValue incident : incidents.toArray()) {
            if (incident["kind"] != "server" && (!onlyOpen || incident["closed"].isUndefined()))
                found += incident;
        }
        return found;
    }

    static void expectConfiguration(const Configuration& configuration, bool hasSecrets)
    {
        QCOMPARE(configuration.rules.size(), 2);
        QVERIFY(configuration.rules[0] ==
                Rule({"too warm", {{"*.freezer*"}, {"*.freezer9"}}, "> -15", 10ms}));
        QCOMPARE(configuration.channels.size(), 2);
        const Channel& north = configuration.channels[0];
        QVERIFY(north.name == "north" && north.type == Channel::Type::Ntfy && north.remind == 876000h);
        QCOMPARE(north.url.endsWith("/north"), hasSecrets);
        QCOMPARE(north.token == "invented-token", hasSecrets);
        const Channel& office = configuration.channels[1];
        QVERIFY(office.type == Channel::Type::Email && office.url.startsWith("smtp://127.0.0.1:"));
        QCOMPARE(office.from + ' ' + office.to.join(), "regwatch@example.org ops@example.org");
        QVERIFY(configuration.mqtt ==
                MqttSettings({.topics = {"#"}, .minTtl = 876000h, .ttls = {{{{"mqtt.*.pump"}}, 876000h}}}));
    }

    static void expectDocuments(Service& service, const std::string& branch)
    {
        const auto isUnsent = [&](const char* channel, AlertGroup::Kind kind, const char* name) {
            for (const Outbox::Message& message : service.incidents().outbox().unsentFor(channel)) {
                for (const AlertGroup& group : message.alert.groups) {
                    if (group.kind == kind && group.names.contains(toBytes(branch + name)))
                        return true;
                }
            }
            return false;
        };
        QVERIFY(isUnsent("north", AlertGroup::Kind::Failed, ".job"));
        QVERIFY(isUnsent("office", AlertGroup::Kind::Rule, ".freezer"));
        QVERIFY(!isUnsent("office", AlertGroup::Kind::Failed, ".job"));

        const auto topic = [&](const std::string& path) {
            return TaggedReader::read<mqtt::TopicRecord>(service.registry().document("mqtt/" + path));
        };
        const mqtt::TopicRecord will = topic("tele/" + branch + "/LWT");
        QVERIFY(will.said == mqtt::Presence::Offline && will.tie == mqtt::TopicRecord::Tie::Named);
        QVERIFY(will.deviceTopic == "tele/" + branch);
        const mqtt::TopicRecord pump = topic(branch + "/pump");
        QVERIFY(pump.isHeard && pump.declarations.size() == 1);
        QVERIFY(pump.declarations[0].by == "homeassistant/sensor/" + branch + "/config");
    }

    /// Opens it in this process, and then in the real program.
    void openWhole(const QString& store, const QString& answers, const QByteArrayList& branches,
                   bool hasSecrets = true)
    {
        QJsonValue incidents;
        OpenService opened(createStore(store), lastingOptions(), [&](Service& service) {
            const auto listIncidents = [&] {
                const IncidentPage page = service.incidents().table().list({IncidentQuery::State::All});
                incidents = objectOf(encodeIncidentPage(page)).value("incidents");
            };
            connect(&service, &Service::replaced, listIncidents);
            connect(&service, &Service::applied, this, [&, listIncidents](const Command& command) {
                replayed.insert(command.type);
                if (command.is(Command::Kind::Notify))
                    listIncidents();
            });
        });
        QCOMPARE(opened.openError(), "");
        disconnect(&opened.service, &Service::applied, this, nullptr);
        const QJsonObject old = savedAnswers(answers);
        expectSame(ofDevices(incidents, false), ofDevices(old["incidents"], false));
        expectConfiguration(opened.service.registry().configuration(), hasSecrets);
        for (const QByteArray& branch : branches) {
            expectHiddenState(opened, branch.toStdString());
            expectDocuments(opened.service, branch.toStdString());
        }

        // The program would send the alerts, and anybody may have those ports by now.
        Configuration quiet = opened.service.registry().configuration();
        quiet.channels.clear();
        ++quiet.version;
        const std::string stored = toStored(quiet);
        QCOMPARE(opened.run({Command::Kind::Configure, {{.value = stored}, {.value = stored}}}), "");
        // And it would forget the MQTT topics that have been quiet for a month.
        for (const Registry& registry = opened.service.registry(); !registry.documents("mqtt/").empty();) {
            const std::string key = "mqtt/" + std::string(registry.documents("mqtt/").front().first);
            QCOMPARE(opened.run(Command::Kind::PutDocument, {key}), "");
        }
        QCOMPARE(opened.close(), "");

        const ServerProcess server(optionsFor(store));
        expectAnswers(server, answers, branches);
        expectSame(fetchJson(server, "/operator/registers")["registers"].toArray(), old["rows"].toArray());
        expectSame(ofDevices(fetchJson(server, "/incidents").value("incidents"), true),
                   ofDevices(old["incidents"], true));
    }

    /// An outage that goes on ends when it is asked for.
    static QJsonObject withOpenEnds(QJsonObject history)
    {
        QJsonArray outages;
        for (const QJsonValue outage : history.value("outages").toArray())
            outages += outage["ongoing"].toBool() ? outage["from"] : outage;
        history["outages"] = outages;
        return history;
    }

    static void expectHistory(const QString& file)
    {
        const QJsonObject old = savedAnswers("format2/stopped.json");
        const std::string period = old["period"].toString().toStdString();
        const WallTime now = parsePeriod(Query(period), {}).to + 1min;
        history::Archive archive({.file = file}, now);
        const QJsonObject histories = old["history"].toObject();
        QCOMPARE(histories.size(), 4);
        for (const QString& name : histories.keys()) {
            const HistoryQuery query{name.toUtf8(), {}, parsePeriod(Query(period), now)};
            expectSame({withOpenEnds(objectOf(encodeRegisterHistory(archive.read(query, now))))},
                       {withOpenEnds(histories[name].toObject())});
        }
        const AvailabilityQuery query = parseAvailabilityQuery(Query("prefix=a&" + period), now);
        expectSame({objectOf(encodeAvailability(archive.read(query, now)))}, {old["availability"]});
    }

    /// Those that there were when the stores were written.
    void expectEveryTypeReplayed() const
    {
        for (int kind = 0; kind <= int(Command::Kind::ReportBlindSpot); ++kind)
            QVERIFY2(replayed.contains(Command::Kind(kind)), QByteArray::number(kind));
        for (int kind = 0; kind <= int(Action::Kind::Expect); ++kind)
            QVERIFY2(replayed.contains(Action::Kind(kind)), QByteArray::number(kind));
    }

    QString path() const { return folder->filePath("store.db"); }
    std::optional<QTemporaryDir> folder;
    std::set<Command::Type> replayed;

private slots:
    void init()
    {
        folder.emplace();
        replayed.clear();
    }

    void aFileOpensWholeAfterAStop()
    {
        copyFixture("format2/stopped.db", path());
        copyFixture("format2/stopped.db.history", path() + ".history");
        expectHistory(path() + ".history");
        openWhole(path(), "format2/stopped.json", {"a"});
    }

    void aFileOpensWholeAfterAKill()
    {
        copyFixture("format2/killed.db", path());
        for (const QString& log : QDir(STORE_FIXTURES "/format2").entryList({"killed.db-log-*.z"}))
            copyFixture("format2/" + log, path() + log.chopped(2).remove("killed.db"));
        openWhole(path(), "format2/killed.json", {"a", "b"});
        // A file store's log follows its Resume, and a request is taken there before its provider can leave.
        replayed.insert({Command::Kind::Resume, Command::Kind::ReturnRequest});
        expectEveryTypeReplayed();
    }

    void aBackupOpensWhole()
    {
        copyFixture("format2/backup.db", path());
        takeHistoryOutOf(path(), path() + ".history");
        expectHistory(history::restoredFileOf(path() + ".history"));
        openWhole(path(), "format2/stopped.json", {"a"}, false);
    }

    void redisOpensWhole()
    {
        RedisProcess redis;
        redis.kill();
        copyFixture("format2/dump.rdb", redis.folder() + "/dump.rdb");
        QVERIFY(redis.start());
        openWhole(redis.url(), "format2/redis.json", {"a", "b"});
        expectEveryTypeReplayed();
    }
};

REGWATCH_TEST(Format2Test)
#include "format2_test.moc"
