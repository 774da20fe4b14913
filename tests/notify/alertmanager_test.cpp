#include "core/text/timestamp.h"
#include "tests/notify/alerting_service.h"
#include "tests/support/error_message.h"
#include "tests/support/raw_client.h"
#include "tests/support/reserved_port.h"
#include "tests/support/test_suite.h"
#include "tests/support/webhook_receiver.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QTemporaryDir>

namespace regwatch::test {

class AlertmanagerTest : public QObject {
    Q_OBJECT

    [[nodiscard]] bool startAlertmanager()
    {
        process_.start("prometheus-alertmanager",
                       {"--config.file=" + folder_->filePath("config.yml"),
                        "--storage.path=" + folder_->path(), "--web.listen-address=" + QUrl(url_).authority(),
                        "--cluster.listen-address="});
        QByteArray log;
        return process_.waitForStarted(waitLimitMs) &&
               QTest::qWaitFor(
                   [&] { return (log += process_.readAllStandardError()).contains("Listening on"); },
                   waitLimitMs);
    }
    void killAlertmanager()
    {
        process_.kill();
        process_.waitForFinished();
    }

    Channel channel() const
    {
        return {"pager", Channel::Type::Alertmanager, url_.toUtf8() + '/', {.match = {"north.*"}}};
    }

    /// But for regwatch's own trouble, which a busy machine may add.
    QList<QJsonValue> firing() const
    {
        QList<QJsonValue> alerts;
        for (const QJsonValue alert :
             QJsonDocument::fromJson(RawClient(url_).get("/api/v2/alerts").body).array()) {
            if (alert["labels"]["alertname"] != "RegwatchServer")
                alerts.append(alert);
        }
        return alerts;
    }
    /// Whether Alertmanager has passed that on.
    bool pagerHeard(const QString& status, const QString& summary) const
    {
        return std::ranges::any_of(pager_->posts, [&](const WebhookReceiver::Post& post) {
            const QJsonValue alert = post.json().value("alerts")[0];
            return alert["status"] == status && alert["annotations"]["summary"] == summary;
        });
    }

    std::optional<QTemporaryDir> folder_;
    std::optional<WebhookReceiver> pager_;
    QProcess process_;
    const ReservedPort port_;
    const QString url_ = "http://127.0.0.1:" + QString::number(port_.number());
    std::optional<AlertingService> setup_;

private slots:
    void init()
    {
        QFile file(folder_.emplace().filePath("config.yml"));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write("route: {receiver: pager, group_by: ['...'], group_wait: 0s, group_interval: 200ms}\n"
                   "receivers: [{name: pager, webhook_configs: [{url: '" +
                   pager_.emplace().url().toUtf8() + "'}]}]\n");
        file.close();

        QVERIFY2(startAlertmanager(), "this test needs prometheus-alertmanager");
        setup_.emplace().options.refreshInterval = 1h;
    }

    void cleanup()
    {
        setup_.reset();
        killAlertmanager();
    }

    void anIncidentIsOneAlertFromItsStartToItsEnd()
    {
        setup_->startAlerting();
        setup_->configure({channel()});
        QVERIFY(setup_->raiseAlert("north.pump") && setup_->raiseAlert("south.pump"));
        REGWATCH_AWAIT_TRUE(pagerHeard("firing", "north.pump: silent"));
        const QJsonObject labels{{"alertname", "RegwatchSilent"}, {"channel", "pager"}, {"incident", "1"}};
        QJsonObject sent = firing().value(0)["labels"].toObject();
        QVERIFY(sent.take("uid").isString());
        QCOMPARE(sent, labels);

        setup_->service.submit({.type = Action::Kind::Acknowledge, .items = {{"1"}}, .by = "@ada"});
        REGWATCH_AWAIT_TRUE(firing().value(0)["annotations"]["acknowledged_by"] == "＠ada");
        QCOMPARE(firing().size(), 1);

        setup_->write("north.pump");
        REGWATCH_AWAIT_TRUE(pagerHeard("resolved", "north.pump: silent"));
        QCOMPARE(firing().size(), 0);
        REGWATCH_AWAIT_TRUE(setup_->statusOf("pager").unsent == 0);
    }

    void aRestartedAlertmanagerHearsAgainAndAMuteResolves()
    {
        setup_->options.refreshInterval = 100ms;
        setup_->startAlerting();
        setup_->configure({channel()});
        QVERIFY(setup_->raiseAlert("north.pump"));
        REGWATCH_AWAIT_TRUE(firing().size() == 1 && setup_->statusOf("pager").unsent == 0);
        const QString end = firing()[0]["endsAt"].toString();
        REGWATCH_AWAIT_TRUE(firing().value(0)["endsAt"].toString() > end);

        killAlertmanager();
        REGWATCH_AWAIT_TRUE(setup_->statusOf("pager").problem.contains("refused the connection"));
        QVERIFY(startAlertmanager());
        REGWATCH_AWAIT_TRUE(firing().size() == 1 && setup_->statusOf("pager").problem.isEmpty());

        setup_->service.submit({Action::Kind::Mute, {{.name = "north", .length = 1h}}});
        REGWATCH_AWAIT_TRUE(firing().isEmpty());
    }

    void anEndThatARestartInterruptedIsStillTold()
    {
        setup_->startAlerting();
        setup_->configure({channel()});
        QVERIFY(setup_->raiseAlert("north.pump") && setup_->raiseAlert("north.valve"));
        REGWATCH_AWAIT_TRUE(firing().size() == 2 && setup_->statusOf("pager").unsent == 0);

        setup_->notifier.reset();
        setup_->write("north.pump");
        setup_->service.replace(reloaded(setup_->service.registry()));
        setup_->startAlerting();
        REGWATCH_AWAIT_TRUE(firing().size() == 1);
        QCOMPARE(firing()[0]["annotations"]["summary"], "north.valve: silent");
    }

    void anIncidentThatItMissedStillPages()
    {
        killAlertmanager();
        setup_->startAlerting();
        setup_->configure({channel()});
        for (const char* name : {"north.pump", "north.door", "north.muted", "south.pump"})
            QVERIFY(setup_->raiseAlert(name));
        setup_->notifier.reset();
        setup_->write("north.pump");
        setup_->write("south.pump");
        setup_->service.submit({Action::Kind::Mute, {{.name = "north.muted", .length = 1h}}});
        setup_->service.replace(reloaded(setup_->service.registry()));
        QVERIFY(startAlertmanager());
        setup_->options.refreshInterval = 100ms;
        setup_->startAlerting();
        REGWATCH_AWAIT_TRUE(pagerHeard("firing", "Already over: north.pump: silent") &&
                            pagerHeard("firing", "north.door: silent"));

        // Later updates leave it firing until Alertmanager's default group_interval has passed.
        const qint64 delivered = setup_->statusOf("pager").delivered;
        REGWATCH_AWAIT_TRUE(setup_->statusOf("pager").delivered >= delivered + 2);
        QCOMPARE(firing().size(), 2);
        for (const QJsonValue& alert : firing())
            QVERIFY(parseTimestamp(alert["endsAt"].toString().toStdString()) > wallNow() + 5min);
    }

    void incidentsThatAnAlertSummedUpAreMissedOnlyIfOver_data()
    {
        QTest::addColumn<bool>("areOver");
        QTest::newRow("over") << true;
        QTest::newRow("still open") << false;
    }
    void incidentsThatAnAlertSummedUpAreMissedOnlyIfOver()
    {
        QFETCH(bool, areOver);
        killAlertmanager();
        setup_->startAlerting();
        setup_->configure({{"pager", Channel::Type::Alertmanager, url_.toUtf8()}});
        const QByteArrayList names = numbered("pump", 13);
        for (const QByteArray& name : names)
            setup_->write(name);
        Command expiry{Command::Kind::Write};
        for (const QByteArray& name : names)
            expiry.items.push_back({view(name), "1", {}, 1ms});
        setup_->service.submit(expiry);
        REGWATCH_AWAIT_TRUE(setup_->statusOf("pager").unsent > 0 && setup_->statusOf("pager").failures > 0);
        for (const QByteArray& name : areOver ? names : QByteArrayList())
            setup_->write(name);
        QVERIFY(startAlertmanager());
        if (areOver) {
            REGWATCH_AWAIT_TRUE(
                pagerHeard("firing", "Earlier alerts that could not be delivered: 1. See the incidents."));
        } else {
            REGWATCH_AWAIT_TRUE(setup_->statusOf("pager").unsent == 0);
            QCOMPARE(firing().size(), names.size());
        }
    }

    void installationsWithTheSameChannelNameAreKeptApart()
    {
        AlertingService other;
        for (AlertingService* installation : {&*setup_, &other}) {
            installation->startAlerting();
            installation->configure({channel()});
            QVERIFY(installation->raiseAlert("north.pump"));
        }
        REGWATCH_AWAIT_TRUE(firing().size() == 2);
    }

    void aTestFiresAnAlertOfItsOwn()
    {
        setup_->startAlerting();
        Channel withRoute = channel();
        withRoute.url += "api/v2/alerts";
        REGWATCH_CONTAINS(setup_->test(withRoute), "Alertmanager took the alert RegwatchTest (HTTP 200)");
        REGWATCH_AWAIT_TRUE(pagerHeard("firing", "This is a test of the channel. Nothing is wrong."));
        withRoute.url = channel().url + "elsewhere";
        QCOMPARE(setup_->test(withRoute), "error: the receiver does not know the URL (HTTP 404)");
    }
};

REGWATCH_TEST(AlertmanagerTest)

} // namespace regwatch::test

#include "alertmanager_test.moc"
