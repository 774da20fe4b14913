#include "core/store/sqlite/command_log.h"
#include "tests/store/http_probe.h"
#include "tests/store/open_service.h"
#include "tests/support/test_suite.h"

#include <QJsonDocument>
#include <QRandomGenerator>

#include <csignal>
#include <future>

using namespace regwatch;
using namespace regwatch::test;

/// Kills the real program under load, and checks all that its clients had been told.
/// $REGWATCH_TEST_KILLS sets how often.
class KillTest : public QObject {
    Q_OBJECT

    /// Writes rising numbers to its registers, all in one request, as a device or as an operator.
    struct Writer {
        QByteArray name;
        int registers = 1;
        bool isOperator = false;
        std::atomic<int> acknowledged = 0;
        bool wasKeptWaiting = false; ///< for so long that its answer may have come from memory

        void runUntilRefused(const QString& url)
        {
            wasKeptWaiting = false;
            QElapsedTimer waiting;
            waiting.start();
            for (RawClient client(url); write(client, QByteArray::number(acknowledged + 1)); ++acknowledged)
                wasKeptWaiting |= waiting.restart() >= 2 * LogTiming().writePatience.count() && !isOperator;
        }

        bool write(RawClient& client, const QByteArray& number) const
        {
            if (isOperator) {
                const QByteArray body =
                    "{\"ttl\":\"9h\",\"names\":[\"" + name + ".0\"],\"value\":" + number + '}';
                return client.request("POST", "/operator/set", body).status == 200;
            }
            QByteArray body = "{\"registers\":{\"" + name + "-brief." +
                              QByteArray::number(acknowledged % 50) + "\":{\"value\":1,\"ttl\":\"2ms\"}";
            for (int index = 0; index < registers; ++index)
                body += ",\"" + name + '.' + QByteArray::number(index) +
                        "\":{\"ttl\":\"9h\",\"value\":" + number + '}';
            return client.request("PUT", "/provider", body + "}}").status == 204;
        }
    };

    static QJsonArray listenUntilRefused(const QString& url, QByteArray cursor)
    {
        QJsonArray seen;
        for (RawClient client(url);;) {
            const RawResponse response = client.get("/events?wait=10s&since=" + cursor);
            if (response.status != 200)
                return seen;
            const QJsonObject page = QJsonDocument::fromJson(response.body).object();
            for (const QJsonValue event : page["events"].toArray())
                seen.append(event);
            cursor = page["cursor"].toString().toUtf8();
        }
    }

private slots:
    void nothingThatAClientWasToldIsLost()
    {
        const int kills = std::max(qEnvironmentVariableIntValue("REGWATCH_TEST_KILLS"), 8);
        // So little memory makes checkpoints frequent, and some kills come in the middle of one.
        ServerProcess server({"--max-memory", "2MiB"});
        std::array<Writer, 4> writers{{{"one"}, {"few", 10}, {"many", 500}, {"operator", 1, true}}};
        QRandomGenerator random(1);
        qsizetype eventsChecked = 0;
        for (int kill = 0; kill < kills || eventsChecked == 0; ++kill) {
            const QByteArray cursor = fetchJson(server, "/events?since=now")["cursor"].toString().toUtf8();
            auto listener = std::async(std::launch::async, listenUntilRefused, server.url(), cursor);
            std::vector<std::future<void>> writing;
            writing.reserve(writers.size());
            for (Writer& writer : writers)
                writing.push_back(
                    std::async(std::launch::async, &Writer::runUntilRefused, &writer, server.url()));
            const bool allAreServed = eventually([&] {
                return std::ranges::all_of(writers, [](const Writer& one) { return one.acknowledged > 0; });
            });
            QThread::msleep(random.bounded(20, 400));
            server.kill();
            QVERIFY(allAreServed);
            writing.clear();
            const QJsonArray seen = listener.get();
            // Then it promises less. The kill may have come before the warning was written.
            const bool diskStalled = server.log().contains("The disk is slow") ||
                                     std::ranges::any_of(writers, &Writer::wasKeptWaiting);
            if (kill % 4 == 3) { // once more, while it recovers
                server.process().start(ServerProcess::program(), server.process().arguments());
                QVERIFY(server.process().waitForStarted());
                QThread::msleep(random.bounded(100));
                server.kill();
            }

            QVERIFY2(server.start(), qPrintable(server.log()));
            const QJsonObject registers = fetchJson(server, "/consumer").value("registers").toObject();
            for (Writer& writer : writers) {
                const auto valueOf = [&](int index) {
                    return registers[QString(writer.name) + '.' + QString::number(index)]["value"].toInt();
                };
                if (!diskStalled || writer.isOperator)
                    QCOMPARE_GE(valueOf(0), writer.acknowledged.load());
                QCOMPARE_LE(valueOf(0), writer.acknowledged + 1);
                QCOMPARE(valueOf(writer.registers - 1), valueOf(0));
                writer.acknowledged = valueOf(0);
            }
            const QJsonObject page = fetchJson(server, "/events?limit=10000&since=" + cursor);
            const qsizetype count = std::min<qsizetype>(seen.size(), 10'000);
            if (diskStalled && (count == 0 || page["events"][count - 1] != seen[count - 1])) {
                qWarning("The disk stalled before kill %d", kill);
                continue;
            }
            QVERIFY(!page["gap"].toBool());
            for (qsizetype index = 0; index < count; ++index, ++eventsChecked)
                QCOMPARE(page["events"][index], seen[index]);
        }
        for (const Writer& writer : writers)
            qInfo("%s: %d acknowledged", writer.name.constData(), writer.acknowledged.load());
        qInfo("%d kills, %lld events", kills, qlonglong(eventsChecked));
    }
};

REGWATCH_TEST(KillTest)
#include "kill_test.moc"
