#include "core/base/missing_secrets.h"
#include "tests/notify/alerting_service.h"
#include "tests/support/error_message.h"
#include "tests/support/raw_client.h"
#include "tests/support/test_suite.h"
#include "tests/support/webhook_receiver.h"

namespace regwatch::test {

class ChannelsTest : public QObject {
    Q_OBJECT

    static Channel channelTo(const QByteArray& name, const WebhookReceiver& receiver,
                             Channel::Type type = Channel::Type::Webhook)
    {
        return {name, type, receiver.url().toUtf8()};
    }
    static bool heard(const WebhookReceiver& receiver, const char* text)
    {
        return std::ranges::any_of(
            receiver.posts, [&](const WebhookReceiver::Post& post) { return post.body.contains(text); });
    }

    std::optional<AlertingService> setup_;

private slots:
    void init() { setup_.emplace().startAlerting({}, 1h); }
    void cleanup() { setup_.reset(); }

    void anEditedChannelKeepsItsQueueAndTriesAtOnce_data()
    {
        QTest::addColumn<bool>("hangs");
        QTest::newRow("in an attempt") << true;
        QTest::newRow("in a pause") << false;
    }
    void anEditedChannelKeepsItsQueueAndTriesAtOnce()
    {
        QFETCH(bool, hangs);
        WebhookReceiver wrong;
        const WebhookReceiver right;
        hangs ? wrong.hang() : wrong.answerWith(429, "Retry-After: 3600\r\n");
        setup_->configure({channelTo("ops", wrong)});
        QVERIFY(setup_->raiseAlert("a") && setup_->raiseAlert("b"));
        REGWATCH_AWAIT_TRUE(!wrong.posts.isEmpty() && (hangs || setup_->statusOf("ops").failures == 1));
        setup_->configure({channelTo("ops", right)});
        REGWATCH_AWAIT_TRUE(setup_->statusOf("ops").unsent == 0);
        QCOMPARE(right.posts.value(0).text(), "`a`: silent");
        QCOMPARE(right.posts.value(1).text(), "`b`: silent");
        QCOMPARE(setup_->status().problem, "");
    }

    void aRenamedChannelGetsTheAlertsThatItStillMatches()
    {
        WebhookReceiver receiver;
        receiver.answerWith(429, "Retry-After: 3600\r\n");
        setup_->configure({channelTo("ops", receiver)});
        QVERIFY(setup_->raiseAlert("door") && setup_->raiseAlert("test") && setup_->raiseAlert("pump"));
        REGWATCH_AWAIT_TRUE(setup_->statusOf("ops").failures == 1);
        receiver.posts.clear();
        receiver.answerWith(200);
        Channel renamed = channelTo("night", receiver);
        renamed.registers.except = {"test"};
        setup_->configure({renamed});
        QCOMPARE(setup_->statusOf("night").unsent, 2);
        REGWATCH_AWAIT_TRUE(setup_->statusOf("night").unsent == 0);
        QCOMPARE(receiver.posts.value(0).text(), "`door`: silent");
        QCOMPARE(receiver.posts.value(1).text(), "`pump`: silent"); // with no word of a loss
    }

    void swappingNamesDuringASaveLosesNoAlert_data()
    {
        QTest::addColumn<bool>("isRefused");
        QTest::newRow("the save follows the edit") << false;
        QTest::newRow("the save is tried again") << true;
    }
    void swappingNamesDuringASaveLosesNoAlert()
    {
        QFETCH(bool, isRefused);
        const WebhookReceiver working;
        WebhookReceiver hanging;
        hanging.hang();
        setup_->configure({channelTo("a", working), channelTo("b", hanging)});
        bool isSwapped = false;
        setup_->store().refuses = [&](const Command& command) {
            if (!command.is(Command::Kind::PutDocument) || std::exchange(isSwapped, true))
                return false;
            setup_->configure({channelTo("b", working), channelTo("a", hanging)});
            return isRefused;
        };
        QVERIFY(setup_->raiseAlert("door"));
        REGWATCH_AWAIT_TRUE(isSwapped && setup_->statusOf("b").unsent == 0);
        QCOMPARE(setup_->statusOf("a").unsent, 1);
    }

    void swappingNamesShowsNoAlertmanagerTheOthersIncidents()
    {
        const WebhookReceiver doors;
        const WebhookReceiver pumps;
        Channel first = channelTo("a", doors, Channel::Type::Alertmanager);
        Channel second = channelTo("b", pumps, Channel::Type::Alertmanager);
        first.registers.match = {"door"};
        second.registers.match = {"pump*"};
        setup_->configure({first, second});
        QVERIFY(setup_->raiseAlert("door"));
        REGWATCH_AWAIT_TRUE(heard(doors, "door: silent") && setup_->statusOf("a").unsent == 0);
        std::swap(first.name, second.name);
        setup_->configure({first, second});
        QVERIFY(setup_->raiseAlert("pump"));
        REGWATCH_AWAIT_TRUE(heard(pumps, "pump: silent"));
        QVERIFY(!heard(pumps, "door"));
    }

    void manyHangingChannelsOnOneHostHoldUpNoOther()
    {
        WebhookReceiver receiver;
        receiver.hang();
        QList<Channel> channels;
        for (const QByteArray& name : numbered("channel", 20))
            channels.append(channelTo(name, receiver));
        setup_->configure(channels);
        QVERIFY(setup_->raiseAlert("a"));
        REGWATCH_AWAIT_TRUE(receiver.posts.size() == 20);
        receiver.answerWith(200);
        QCOMPARE(setup_->test(channelTo("other", receiver)), "The receiver took the message (HTTP 200).");
    }

    void aChannelThatKeepsFailingIsAnIncidentOnTheOthers_data()
    {
        QTest::addColumn<bool>("isRemoved");
        QTest::newRow("until it works") << false;
        QTest::newRow("until it is removed") << true;
    }
    void aChannelThatKeepsFailingIsAnIncidentOnTheOthers()
    {
        QFETCH(bool, isRemoved);
        WebhookReceiver broken;
        const WebhookReceiver working;
        broken.answerWith(404);
        setup_->options.windowsUntilIncident = 6;
        setup_->startAlerting();
        setup_->configure({channelTo("north", broken), channelTo("south", working)});
        QVERIFY(setup_->raiseAlert("a"));
        REGWATCH_AWAIT_TRUE(heard(working, R"("trouble":"channel_failed")"));
        QVERIFY(heard(working, R"("subject":"north")") && heard(working, "HTTP 404"));
        QCOMPARE(setup_->status().problem, "north: the receiver does not know the URL (HTTP 404)");

        isRemoved ? setup_->configure({channelTo("south", working)}) : broken.answerWith(200);
        REGWATCH_AWAIT_TRUE(heard(working, R"("closed":true)") && setup_->status().unsent == 0);
        QCOMPARE(setup_->status().channels.size(), isRemoved ? 1 : 2);
        QVERIFY(!heard(broken, "channel_failed") && !heard(working, WebhookReceiver::secret));
    }

    void oneFailureIsNoIncident()
    {
        WebhookReceiver receiver;
        const auto take = receiver.answer;
        receiver.answerWith(503);
        receiver.answer = [&, refuse = receiver.answer](QTcpSocket& socket) {
            (receiver.posts.size() == 1 ? refuse : take)(socket);
        };
        setup_->options.windowsUntilIncident = 6;
        setup_->startAlerting();
        bool wasIncident = false;
        connect(&setup_->service, &Service::applied, &*setup_->notifier,
                [&] { wasIncident |= setup_->service.incidents().outbox().progressOf("ops").isIncident; });
        setup_->configure({channelTo("ops", receiver)});
        QVERIFY(setup_->raiseAlert("a"));
        REGWATCH_AWAIT_TRUE(setup_->statusOf("ops").delivered > 0);
        QCOMPARE(setup_->statusOf("ops").failures, 1);
        QVERIFY(!wasIncident);
    }

    void failingAgainAndAgainWritesOnce()
    {
        WebhookReceiver receiver;
        receiver.answerWith(503);
        int writes = 0;
        connect(&setup_->service, &Service::applied, &*setup_->notifier,
                [&](const Command& command) { writes += command.is(Command::Kind::PutDocument) ? 1 : 0; });
        setup_->configure({channelTo("ops", receiver)});
        QVERIFY(setup_->raiseAlert("a"));
        REGWATCH_AWAIT_TRUE(setup_->statusOf("ops").failures >= 5);
        QCOMPARE(writes, 1);
    }

    void aChannelWithoutItsSecretsFailsBeforeAnyAlert()
    {
        const WebhookReceiver receiver;
        Channel channel = channelTo("ops", receiver);
        channel.token = missingSecret.toByteArray();
        setup_->configure({channel});
        REGWATCH_AWAIT_TRUE(setup_->service.troubles().contains({Trouble::ChannelFailed, "ops"}));
        REGWATCH_CONTAINS(setup_->statusOf("ops").problem, "not in the backup");
        REGWATCH_CONTAINS(setup_->test(channel), "error: its secrets were not in the backup");

        channel.token = "tk_1";
        setup_->configure({channel});
        REGWATCH_AWAIT_TRUE(setup_->service.troubles().empty() && setup_->status().problem.isEmpty());
        QVERIFY(setup_->raiseAlert("a"));
        REGWATCH_AWAIT_TRUE(!receiver.posts.isEmpty());
        QCOMPARE(headerOf(receiver.posts[0].head, "Authorization"), "Bearer tk_1");
    }

    void aTestSaysWhatTheAnswerMeans()
    {
        WebhookReceiver receiver;
        Channel ntfy = channelTo("phones", receiver, Channel::Type::Ntfy);
        ntfy.user = "ada";
        ntfy.password = "pä:ss";
        REGWATCH_CONTAINS(setup_->test(ntfy), "ntfy took the message (HTTP 200)");
        QCOMPARE(headerOf(receiver.posts[0].head, "Authorization"),
                 "Basic " + QByteArray("ada:pä:ss").toBase64());
        QCOMPARE(headerOf(receiver.posts[0].head, "X-Title"), "Test from regwatch");
        QCOMPARE(receiver.posts[0].body, "This is a test of the channel. Nothing is wrong.");

        receiver.answerWith(202);
        REGWATCH_CONTAINS(setup_->test(channelTo("teams", receiver, Channel::Type::Teams)),
                          "even when its workflow then fails");
        receiver.answerWith(403);
        QCOMPARE(setup_->test(channelTo("hook", receiver)),
                 "error: the receiver denied access (HTTP 403); check the token, password or URL");
        QCOMPARE(receiver.posts.last().json().value("test"), true);
    }

    void aTestThatSucceedsEndsTheWaitForTheNextRetry()
    {
        WebhookReceiver receiver;
        receiver.answerWith(503, "Retry-After: 3600\r\n");
        setup_->configure({channelTo("ops", receiver)});
        QVERIFY(setup_->raiseAlert("a"));
        REGWATCH_AWAIT_TRUE(setup_->statusOf("ops").failures == 1);
        receiver.answerWith(200);
        REGWATCH_CONTAINS(setup_->test(channelTo("ops", receiver)), "took the message");
        REGWATCH_AWAIT_TRUE(setup_->statusOf("ops").unsent == 0);
    }
};

REGWATCH_TEST(ChannelsTest)

} // namespace regwatch::test

#include "channels_test.moc"
