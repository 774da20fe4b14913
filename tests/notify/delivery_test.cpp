#include "tests/notify/alerting_service.h"
#include "tests/support/error_message.h"
#include "tests/support/raw_client.h"
#include "tests/support/test_suite.h"
#include "tests/support/webhook_receiver.h"

#include <QElapsedTimer>
#include <QTcpSocket>

namespace regwatch::test {

class DeliveryTest : public QObject {
    Q_OBJECT

    /// Takes an alert of a second service all the way. What the first had begun before has arrived by then.
    [[nodiscard]] bool anotherServerDelivers()
    {
        AlertingService other;
        other.startAlerting({receiver_->url()});
        return other.raiseAlert("other") &&
               QTest::qWaitFor([&] { return other.status().delivered == 1; }, 30'000);
    }

    std::unique_ptr<WebhookReceiver> receiver_;
    std::unique_ptr<AlertingService> setup_;

private slots:
    void init()
    {
        QLoggingCategory::setFilterRules("regwatch=false");
        receiver_ = std::make_unique<WebhookReceiver>();
        setup_ = std::make_unique<AlertingService>();
    }

    void cleanup()
    {
        setup_.reset();
        receiver_.reset();
    }

    void postsJsonWithItsId()
    {
        setup_->startAlerting({receiver_->url().replace("//", "//ops:p%40ss@")});
        QVERIFY(setup_->raiseAlert("boiler"));
        REGWATCH_AWAIT_TRUE(setup_->status().delivered == 1 && setup_->status().unsent == 0);
        QCOMPARE(receiver_->posts.size(), 1);
        const WebhookReceiver::Post post = receiver_->posts[0];
        QCOMPARE(post.text(), "`boiler`: silent");
        QCOMPARE(post.id(), setup_->status().recent[0].id);
        REGWATCH_CONTAINS(post.head, "POST /hooks/s3cret HTTP/1.1");
        QCOMPARE(headerOf(post.head, "Regwatch-Alert-Id"), post.id());
        REGWATCH_CONTAINS(headerOf(post.head, "Content-Type"), "application/json");
        QCOMPARE(headerOf(post.head, "Authorization"), "Basic " + QByteArray("ops:p@ss").toBase64());
    }

    void retriesInOrderUntilTheReceiverRecovers_data()
    {
        QTest::addColumn<QString>("fault");
        QTest::addColumn<QString>("problem");
        QTest::newRow("down") << "down"
                              << "refused the connection";
        QTest::newRow("hangs") << "hang"
                               << "did not answer within 500ms";
        QTest::newRow("hangs up") << "close"
                                  << "closed the connection";
        QTest::newRow("not HTTP") << "garbage"
                                  << "speaks another protocol";
        QTest::newRow("fails") << "503"
                               << "HTTP 503";
        QTest::newRow("wants a password") << "401"
                                          << "HTTP 401";
        QTest::newRow("deleted hook") << "400"
                                      << "HTTP 400";
        QTest::newRow("unknown path") << "404"
                                      << "HTTP 404";
    }

    void retriesInOrderUntilTheReceiverRecovers()
    {
        QFETCH(QString, fault);
        QFETCH(QString, problem);
        if (fault == "down")
            receiver_->close();
        else if (fault == "hang")
            receiver_->hang();
        else if (fault == "close")
            receiver_->answer = [](QTcpSocket& socket) { socket.close(); };
        else if (fault == "garbage")
            receiver_->answer = [](QTcpSocket& socket) { socket.write("220 s3cret ready\r\n\r\n"); };
        else
            receiver_->answerWith(fault.toInt(), "WWW-Authenticate: Basic realm=\"x\"\r\n");
        setup_->startAlerting({receiver_->url()}, fault == "hang" ? 500ms : 30s);
        QVERIFY(setup_->raiseAlert("a") && setup_->raiseAlert("b"));
        REGWATCH_AWAIT_TRUE(setup_->status().failures >= 4);
        REGWATCH_CONTAINS(setup_->status().problem, problem);
        QVERIFY(!setup_->status().problem.contains(WebhookReceiver::secret));
        QCOMPARE(setup_->status().unsent, 2);

        receiver_->answerWith(200);
        QVERIFY(fault != "down" || receiver_->listen());
        REGWATCH_AWAIT_TRUE(setup_->status().unsent == 0);
        QCOMPARE(setup_->status().problem, QString());
        QStringList ids;
        for (const WebhookReceiver::Post& post : receiver_->posts) {
            if (ids.isEmpty() || ids.last() != post.id())
                ids.append(post.id());
        }
        QCOMPARE(setup_->status().delivered, 2);
        if (fault != "400") // which has the newest tried out of turn
            QCOMPARE(ids, (QStringList{setup_->status().recent[0].id, setup_->status().recent[1].id}));
    }

    void waitsAsLongAsItIsAsked()
    {
        receiver_->answerWith(429, "Retry-After: 1\r\n");
        QElapsedTimer sinceStart;
        sinceStart.start();
        setup_->startAlerting({receiver_->url()});
        QVERIFY(setup_->raiseAlert("a") && setup_->raiseAlert("b"));
        REGWATCH_AWAIT_TRUE(setup_->status().failures >= 1);
        receiver_->answerWith(200);
        setup_->skipped = 10min;
        REGWATCH_AWAIT_TRUE(setup_->status().delivered == 2);
        QVERIFY(sinceStart.elapsed() >= 1000);
        REGWATCH_CONTAINS(receiver_->posts.last().text(), "Delayed, from ");
    }

    void aWebhookThatIsDownHoldsUpNoOther()
    {
        WebhookReceiver working;
        receiver_->hang();
        setup_->startAlerting({receiver_->url(), working.url()});
        QVERIFY(setup_->raiseAlert("a") && setup_->raiseAlert("b"));
        REGWATCH_AWAIT_TRUE(setup_->status().delivered == 2);
        QCOMPARE(working.posts.last().text(), "`b`: silent");
        QCOMPARE(setup_->status().unsent, 2);
    }

    void oneMessageThatGetsA400IsGivenUpOnceAnotherIsTaken()
    {
        receiver_->answer = [this](QTcpSocket& socket) {
            const bool disliked = receiver_->posts.last().text().contains("`a`");
            socket.write(QByteArray("HTTP/1.1 ") + (disliked ? "400" : "200") +
                         " X\r\nContent-Length: 0\r\nConnection: close\r\n\r\n");
        };
        setup_->startAlerting({receiver_->url()});
        QVERIFY(setup_->raiseAlert("a") && setup_->raiseAlert("b"));
        REGWATCH_AWAIT_TRUE(setup_->status().unsent == 0);
        QVERIFY(setup_->raiseAlert("c"));
        REGWATCH_AWAIT_TRUE(setup_->status().delivered == 2);
        QCOMPARE(receiver_->posts.last().json()["lost_alerts"].toInt(), 1);
    }

    void theOldestGiveWayAndTheReceiverIsToldHowMany()
    {
        Registry registry;
        Outbox outbox(registry);
        for (int index = 0; index < 205; ++index)
            outbox.enqueue(Outbox::webhookName(0), {QByteArray::number(index),
                                                    wallNow(),
                                                    false,
                                                    {{AlertGroup::Kind::Silent, "a", 1, 1, {"a"}}}});
        setup_->service.replace(std::move(registry));
        setup_->startAlerting({receiver_->url()});
        REGWATCH_AWAIT_TRUE(receiver_->posts.size() >= 2);
        QCOMPARE(receiver_->posts[0].id(), "5");
        QCOMPARE(receiver_->posts[0].json()["lost_alerts"].toInt(), 5);
        QVERIFY(!receiver_->posts[1].json().contains("lost_alerts"));
    }

    void followsNoRedirect()
    {
        WebhookReceiver elsewhere;
        receiver_->answerWith(307, "Location: " + elsewhere.url().toUtf8() + "\r\n");
        setup_->startAlerting({receiver_->url()});
        QVERIFY(setup_->raiseAlert("a"));
        REGWATCH_AWAIT_TRUE(setup_->status().failures >= 2);
        REGWATCH_CONTAINS(setup_->status().problem, "redirect (HTTP 307)");
        QCOMPARE(elsewhere.posts.size(), 0);
    }

    void stopsReadingAnEndlessReply()
    {
        receiver_->answer = [](QTcpSocket& socket) {
            socket.write("HTTP/1.1 200 OK\r\n\r\n");
            connect(&socket, &QTcpSocket::bytesWritten, &socket,
                    [&socket] { socket.write(QByteArray(16'384, 'x')); });
        };
        setup_->startAlerting({receiver_->url()}, 1h);
        QVERIFY(setup_->raiseAlert("a"));
        REGWATCH_AWAIT_TRUE(setup_->status().delivered == 1);
    }

    void aTlsHandshakeThatNeverEndsTimesOut()
    {
        setup_->startAlerting({receiver_->url().replace("http:", "https:")}, 300ms);
        QVERIFY(setup_->raiseAlert("a"));
        REGWATCH_AWAIT_TRUE(!setup_->status().problem.isEmpty());
        REGWATCH_CONTAINS(setup_->status().problem, "did not answer");
    }

    void aRefusedMessageDoesNotBlockTheNext_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<int>("hoursOld");
        QTest::newRow("too large") << 413 << 0;
        QTest::newRow("forbidden for a day") << 403 << 25;
    }

    void aRefusedMessageDoesNotBlockTheNext()
    {
        QFETCH(int, status);
        QFETCH(int, hoursOld);
        receiver_->answerWith(status);
        setup_->startAlerting({receiver_->url()});
        QVERIFY(setup_->raiseAlert("a"));
        setup_->skipped = hoursOld * 1h;
        REGWATCH_AWAIT_TRUE(setup_->status().unsent == 0);
        REGWATCH_CONTAINS(setup_->status().problem, QString::number(status));

        receiver_->answerWith(200);
        QVERIFY(setup_->raiseAlert("b") && setup_->raiseAlert("c"));
        REGWATCH_AWAIT_TRUE(setup_->status().delivered == 2);
        QCOMPARE(receiver_->posts.at(receiver_->posts.size() - 2).json()["lost_alerts"].toInt(), 1);
        QCOMPARE(receiver_->posts.last().text(), "`c`: silent");
    }

    void alertsFromBeforeThereWasAWebhookAreNotSent()
    {
        setup_->startAlerting({});
        QVERIFY(setup_->raiseAlert("old"));
        QCOMPARE(setup_->status().unsent, 0);

        setup_->startAlerting({receiver_->url()});
        QVERIFY(setup_->raiseAlert("new"));
        REGWATCH_AWAIT_TRUE(!receiver_->posts.isEmpty());
        QCOMPARE(receiver_->posts[0].text(), "`new`: silent");
    }

    void unsentAlertsWaitADayForAForgottenWebhook()
    {
        receiver_->hang();
        setup_->startAlerting({receiver_->url()});
        QVERIFY(setup_->raiseAlert("a"));
        REGWATCH_AWAIT_TRUE(receiver_->posts.size() == 1);
        setup_->startAlerting({});
        REGWATCH_AWAIT_TRUE(setup_->status().problem.contains("without --webhook"));
        QCOMPARE(setup_->status().unsent, 1);
        setup_->skipped = 25h;
        REGWATCH_AWAIT_TRUE(setup_->status().unsent == 0 && setup_->status().problem.isEmpty());
    }

    void onlyTheLeaderComposesAndSends()
    {
        setup_->store().leading = false;
        setup_->startAlerting({receiver_->url()});
        setup_->letExpire("a");
        QVERIFY(anotherServerDelivers());
        QCOMPARE(setup_->status().recent.size(), 0);
        QCOMPARE(receiver_->posts.size(), 1);
        setup_->store().leading = true;
        REGWATCH_AWAIT_TRUE(setup_->status().delivered == 1);
    }

    void aDeliveryThatCannotBeRecordedIsNotRepeated()
    {
        int refusals = 0;
        setup_->store().refuses = [&](const Command& command) {
            return command.is(Command::Kind::PutDocument) && refusals++ < 1;
        };
        setup_->startAlerting({receiver_->url()});
        QVERIFY(setup_->raiseAlert("a"));
        REGWATCH_AWAIT_TRUE(setup_->status().unsent == 0);
        QCOMPARE(refusals, 2);
        QCOMPARE(receiver_->posts.size(), 1);
    }
};

REGWATCH_TEST(DeliveryTest)

} // namespace regwatch::test

#include "delivery_test.moc"
