#include "core/alerts/journal.h"
#include "core/base/text.h"
#include "tests/support/test_suite.h"

namespace regwatch::test {

using alerts::Journal;

class JournalTest : public QObject {
    Q_OBJECT

    static Alert alertNumber(int number, const QByteArray& branch = "gw")
    {
        return {QByteArray::number(number),
                WallTime(1s),
                true,
                {{AlertGroup::Kind::Back, branch, 2, 5, {"gw.a", "gw.b"}, 1, {"gw.c"}, 60us, 58us, 63us}}};
    }

    /// Changes the journal as the server does: by way of the notes.
    Journal change(const std::function<void(Journal&)>& edit)
    {
        const Journal before = Journal::read(notes_);
        Journal after = before;
        edit(after);
        for (const auto& [key, note] : after.changesFrom(before))
            notes_[key] = note;
        std::erase_if(notes_, [](const auto& note) { return note.second.empty(); });
        return Journal::read(notes_);
    }

    Registry::Notes notes_;

private slots:
    void init() { notes_.clear(); }

    void readsTheNotesOfTheFirstRelease()
    {
        const auto bytes = [](const char* hex) { return QByteArray::fromHex(hex).toStdString(); };
        notes_["alert/7"] =
            bytes("01 01 c0843d 01 01 01 026777 02 05 02 0467772e61 0467772e62 01 01 0467772e63 3c 3a 3f");
        notes_["alert-delivery"] = bytes("03 046f6f7073");
        const Journal journal = Journal::read(notes_);
        QVERIFY(journal.nextUnsent());
        QCOMPARE(*journal.nextUnsent(), alertNumber(7));
        QCOMPARE(journal.lost, 3);
        QCOMPARE(journal.problem, "oops");
    }

    void toleratesWhatALaterReleaseMayWrite()
    {
        change([](Journal& journal) { journal.add(alertNumber(1), true); });
        notes_["alert/1"] += "more fields";
        notes_["alert/2"] = "\x01";
        QCOMPARE(change([](Journal& journal) { journal.add(alertNumber(3), true); }).recent(),
                 (QList{alertNumber(1), alertNumber(3)}));
        QVERIFY(notes_.contains("alert/2"));
    }

    void keepsAllThatAreUnsentAndTheLastFewOthers()
    {
        Journal journal;
        for (int number = 0; number < 50; ++number)
            journal = change([&](Journal& edited) { edited.add(alertNumber(number), number < 20); });
        QCOMPARE(notes_.size(), 20 + Journal::maxRecent);
        for (int number = 0; number < 20; ++number) {
            QCOMPARE(*journal.nextUnsent(), alertNumber(number));
            journal = change([&](Journal& edited) { edited.markSent(QByteArray::number(number)); });
        }
        QVERIFY(!journal.nextUnsent());
        QCOMPARE(notes_.size(), Journal::maxRecent);
        QCOMPARE(journal.recent().last(), alertNumber(49));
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
        Journal journal;
        for (int number = 0; number < 205; ++number)
            journal =
                change([&](Journal& edited) { givenUp += edited.add(alertNumber(number, branch), true); });
        QCOMPARE(journal.unsentCount(), branch.size() == 2 ? 200 : 8);
        QCOMPARE(journal.lost, 205 - journal.unsentCount());
        QCOMPARE(givenUp.size(), journal.lost);
        QCOMPARE(journal.nextUnsent()->id, QByteArray::number(journal.lost));
    }
};

REGWATCH_TEST(JournalTest)

} // namespace regwatch::test

#include "journal_test.moc"
