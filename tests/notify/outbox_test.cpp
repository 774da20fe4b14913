#include "tests/notify/alerting_service.h"
#include "tests/support/test_suite.h"
#include "tests/support/webhook_receiver.h"

namespace regwatch::test {

class OutboxTest : public QObject {
    Q_OBJECT

    static Alert alertOf(const QByteArray& id, const AlertGroup& line = {.branch = "a"})
    {
        return {id, wallNow(), false, {line}};
    }
    static QByteArray idsIn(const Outbox::Queue& queue)
    {
        QByteArrayList ids;
        for (const Outbox::Message& message : queue)
            ids.append(message.alert.id);
        return ids.join(' ');
    }

private slots:
    void eachQueueIsBoundedAloneAndStored()
    {
        Registry registry;
        Outbox outbox(registry);
        outbox.add("quiet/one", alertOf("q", {.rule = "too warm", .reminder = true}));
        for (const QByteArray& id : numbered("", 250)) {
            outbox.add({}, alertOf(id));
            outbox.add("many", alertOf(id));
            outbox.add("large", alertOf(id, {.detail = QByteArray(100'000, 'x')}));
        }
        Registry copy = reloaded(registry);
        const Outbox stored(copy);
        QCOMPARE(stored.unsentFor("quiet/one").at(0).alert, outbox.unsentFor("quiet/one").at(0).alert);
        QCOMPARE(idsIn(stored.recent()), numbered("24", 10).join(' '));
        QCOMPARE(idsIn(stored.unsentFor("many")), numbered("", 250).mid(50).join(' '));
        QCOMPARE(idsIn(stored.unsentFor("large")), "248 249");
    }

    void remindersDoNotPileUp()
    {
        Registry registry;
        Outbox outbox(registry);
        outbox.add("ops", alertOf("news", {.incident = 1}));
        for (const char* id : {"first", "second"})
            outbox.add("ops", alertOf(id, {.incident = 1, .reminder = true}));
        outbox.add("ops", alertOf("other", {.incident = 2, .reminder = true}));
        outbox.add("ops", alertOf("end", {.incident = 1, .closed = true}));
        QCOMPARE(idsIn(outbox.unsentFor("ops")), "news first other end");
    }

    void aWebhookHearsOfEveryFailureButItsOwn()
    {
        Registry registry;
        registry.apply({Command::Kind::Resume, {}, {.webhooks = 2}}, {});
        Outbox outbox(registry);
        outbox.add({}, alertOf("x", {.trouble = Trouble::ChannelFailed, .subject = "--webhook 2"}));
        QCOMPARE(idsIn(outbox.unsentFor("--webhook 1")), "x");
        QCOMPARE(idsIn(outbox.unsentFor("--webhook 2")), "");
    }

    void aRemovedChannelLeavesNothingInTheStore()
    {
        WebhookReceiver receiver;
        receiver.answerWith(500);
        AlertingService setup;
        setup.startAlerting();
        const Channel channel{.name = "ops", .url = receiver.url().toUtf8()};
        setup.configure({channel});
        QVERIFY(setup.raiseAlert("old"));
        REGWATCH_AWAIT_TRUE(setup.statusOf("ops").failures > 0);
        setup.configure({});
        const std::string late = Outbox::Progress{.done = 7}.encode();
        setup.service.submit({.type = Command::Kind::PutDocument,
                              .items = {{Outbox::Progress::keyOf("ops"), late}},
                              .configurationVersion = 1});
        for (const auto& [key, document] : setup.service.registry().documents({}))
            QVERIFY2(!key.ends_with("/ops"), toBytes(key));

        receiver.answerWith(200);
        setup.configure({channel});
        QVERIFY(setup.raiseAlert("new"));
        REGWATCH_AWAIT_TRUE(receiver.posts.last().text().endsWith("`new`: silent"));
        QVERIFY(!receiver.posts.last().json().contains("lost_alerts"));
    }
};

REGWATCH_TEST(OutboxTest)

} // namespace regwatch::test

#include "outbox_test.moc"
