#pragma once

#include "tests/ui/fake_source.h"
#include "ui/models/live_feed.h"

#include <QRandomGenerator>
#include <QTest>

namespace regwatch::test {

/// A feed on a fake source, with a clock that the test moves.
struct FeedFixture {
    FeedFixture() { feed.setSource(&source); }

    /// Runs the event loop until the feed has all that the source holds, without waiting out its pace.
    void settle()
    {
        const bool settled = QTest::qWaitFor(
            [this] {
                feed.setVisible(false);
                feed.setVisible(true);
                for (int turn = 0; turn < 8 && !source.isIdle(); ++turn)
                    QCoreApplication::processEvents();
                return source.isIdle();
            },
            30'000);
        QVERIFY(settled);
    }

    Time now = Time(1000h);
    FakeSource source;
    ui::LiveFeed feed{nullptr, [this] { return now; }};
};

/// Random changes to a small fleet, so that names and ids are often used again.
class RandomFleet {
public:
    RandomFleet(FakeSource& source, quint32 seed) : source_(source), random_(seed) {}

    int below(int limit) { return int(random_.bounded(limit)); }

    template <typename T>
    T pick(std::initializer_list<T> choices)
    {
        return choices.begin()[below(int(choices.size()))];
    }

    void change(int times)
    {
        while (times-- > 0) {
            const QByteArray name = pick<QByteArray>({"", "s1.", "s2.", "S2.", "s02.", "s10.", "s1-b."}) +
                                    pick<QByteArray>({"", "gw.", "gw9.", "."}) + "t" +
                                    QByteArray::number(below(12));
            if (rows.contains(name) && below(3) == 0) {
                source_.remove(name);
                rows.erase(name);
            } else {
                source_.put(rows[name] = randomRow(name));
            }
        }
    }

    std::map<QByteArray, Row> rows;

private:
    Row randomRow(const QByteArray& name)
    {
        Row row = activeRow(name, QByteArray::number(below(400) / 4.0 - 50));
        if (below(4) == 0)
            row.value =
                pick<QByteArray>({"true", "false", R"("a longer text 2")", R"("a longer text 10")", "null"});
        row.state = pick({State::Active, State::Active, State::Active, State::Expired, State::Removed});
        row.missing = row.state == State::Removed || (row.state == State::Expired && below(2) == 0);
        row.remaining = (row.state == State::Active ? 1s : -1s) * below(20);
        row.sinceUpdate = 1s * below(20);
        return row;
    }

    FakeSource& source_;
    QRandomGenerator random_;
};

} // namespace regwatch::test
