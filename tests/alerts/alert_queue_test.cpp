#include "core/alerts/alert_queue.h"
#include "core/base/text.h"
#include "tests/support/test_suite.h"

namespace regwatch::test {

using alerts::AlertQueue;

class AlertQueueTest : public QObject {
    Q_OBJECT

    static Alert alertNumber(int number, const QByteArray& branch = "gw")
    {
        return {QByteArray::number(number),
                WallTime(1s),
                true,
                {{AlertGroup::Kind::Back, branch, 2, 5, {"gw.a", "gw.b"}, 1, {"gw.c"}, 60us, 58us, 63us}}};
    }

    /// Changes the queue as the server does: by way of the notes.
    AlertQueue change(const std::function<void(AlertQueue&)>& edit)
    {
        const AlertQueue before = AlertQueue::read(notes_);
        AlertQueue after = before;
        edit(after);
        for (const auto& [key, note] : after.changesFrom(before))
            notes_[key] = note;
        std::erase_if(notes_, [](const auto& note) { return note.second.empty(); });
        return AlertQueue::read(notes_);
    }

    AlertState::Notes notes_;

private slots:
    void init() { notes_.clear(); }

    void readsTheNotesOfTheFirstRelease()
    {
        const auto bytes = [](const char* hex) { return QByteArray::fromHex(hex).toStdString(); };
        notes_["alert/7"] =
            bytes("01 01 c0843d 01 01 01 026777 02 05 02 0467772e61 0467772e62 01 01 0467772e63 3c 3a 3f");
        notes_["alert-delivery"] = bytes("03 046f6f7073");
        const AlertQueue queue = AlertQueue::read(notes_);
        QVERIFY(queue.nextUnsent());
        QCOMPARE(*queue.nextUnsent(), alertNumber(7));
        QCOMPARE(queue.lost, 3);
        QCOMPARE(queue.problem, "oops");
    }

    void toleratesWhatALaterReleaseMayWrite()
    {
        change([](AlertQueue& queue) { queue.add(alertNumber(1), true); });
        notes_["alert/1"] += "more fields";
        notes_["alert/2"] = "\x01";
        QCOMPARE(change([](AlertQueue& queue) { queue.add(alertNumber(3), true); }).recent(),
                 (QList{alertNumber(1), alertNumber(3)}));
        QVERIFY(notes_.contains("alert/2"));
    }

    void keepsAllThatAreUnsentAndTheLastFewOthers()
    {
        AlertQueue queue;
        for (int number = 0; number < 50; ++number)
            queue = change([&](AlertQueue& edited) { edited.add(alertNumber(number), number < 20); });
        QCOMPARE(notes_.size(), 20 + AlertQueue::maxRecent);
        for (int number = 0; number < 20; ++number) {
            QCOMPARE(*queue.nextUnsent(), alertNumber(number));
            queue = change([&](AlertQueue& edited) { edited.markSent(QByteArray::number(number)); });
        }
        QVERIFY(!queue.nextUnsent());
        QCOMPARE(notes_.size(), AlertQueue::maxRecent);
        QCOMPARE(queue.recent().last(), alertNumber(49));
    }

    void countsWhatItGivesUp_data()
    {
        QTest::addColumn<QByteArray>("branch");
        QTest::newRow("too many") << QByteArray("gw");
        QTest::newRow("too large") << QByteArray(30'000, 'x');
    }

    void countsWhatItGivesUp()
    {
        QFETCH(QByteArray, branch);
        QList<Alert> givenUp;
        AlertQueue queue;
        for (int number = 0; number < 205; ++number)
            queue =
                change([&](AlertQueue& edited) { givenUp += edited.add(alertNumber(number, branch), true); });
        QCOMPARE(queue.unsentCount(), branch.size() == 2 ? 200 : 8);
        QCOMPARE(queue.lost, 205 - queue.unsentCount());
        QCOMPARE(givenUp.size(), queue.lost);
        QCOMPARE(queue.nextUnsent()->id, QByteArray::number(queue.lost));
    }
};

REGWATCH_TEST(AlertQueueTest)

} // namespace regwatch::test

#include "alert_queue_test.moc"
