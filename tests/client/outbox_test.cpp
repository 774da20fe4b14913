#include "core/base/backoff.h"
#include "core/client/outbox.h"
#include "tests/support/test_suite.h"

#include <QRandomGenerator>

using namespace regwatch;
using client::Outbox;

class OutboxTest : public QObject {
    Q_OBJECT
    using Kind = Outbox::Batch::Kind;

    static Outbox::Instant at(Duration time) { return Outbox::Instant(time); }

    /// Sends all that is due, and returns the size of each batch.
    static QList<qsizetype> drain(Outbox& outbox, Duration time)
    {
        QList<qsizetype> sizes;
        while (const auto batch = outbox.take(at(time))) {
            sizes += batch->names.size();
            outbox.accepted(*batch);
        }
        return sizes;
    }

private slots:
    void refreshesAtHalfTheTtl()
    {
        Outbox outbox;
        outbox.put("a", "A", 10s);
        QCOMPARE(drain(outbox, 1s), {1});
        QCOMPARE(outbox.nextRefresh(), at(6s));
        QVERIFY(drain(outbox, 5999ms).isEmpty());
        QCOMPARE(drain(outbox, 6s), {1});
        outbox.put("a", "A", 10s);
        QVERIFY(outbox.isSettled());
    }

    void aPausedRegisterIsSentOnlyWhenPut()
    {
        Outbox outbox;
        outbox.put("a", "A", 10s);
        outbox.pause("a");
        QCOMPARE(drain(outbox, 1s), {1});
        outbox.resendAll();
        QVERIFY(!outbox.nextRefresh() && drain(outbox, 1h).isEmpty());
        outbox.put("a", "A", 10s);
        QCOMPARE(drain(outbox, 2h), {1});
        QCOMPARE(outbox.nextRefresh(), at(2h + 5s));
        outbox.pause("a");
        QVERIFY(drain(outbox, 3h).isEmpty());
    }

    void registersAddedApartComeToShareBatches()
    {
        Outbox outbox;
        for (int i = 0; i < 5000; ++i) {
            outbox.put(QString::number(i), "x", 10s);
            drain(outbox, i * 1ms);
        }
        qsizetype batches = 0;
        for (Duration time = 5s; time < 10s; time += 1ms)
            batches += drain(outbox, time).size();
        QCOMPARE(batches, 5);
    }

    void largeLoadsAreSplit()
    {
        Outbox outbox;
        for (int i = 0; i < 1000; ++i)
            outbox.put(QString::number(i), std::string(1023, 'x'), 10s);
        QCOMPARE(drain(outbox, 0s), QList<qsizetype>({513, 487}));
        QCOMPARE(drain(outbox, 5s), QList<qsizetype>({513, 487}));
    }

    void oneRefusedRegisterHoldsUpNoOther()
    {
        Outbox outbox;
        for (int i = 0; i < 100; ++i)
            outbox.put(QString::number(i), "x", 10s);
        QSet<QString> arrived;
        for (int attempt = 0; attempt < 25; ++attempt) {
            const Outbox::Batch batch = outbox.take(at(0s)).value();
            if (batch.names.contains("42")) {
                outbox.failed(batch, true);
            } else {
                arrived.unite({batch.names.begin(), batch.names.end()});
                outbox.accepted(batch);
            }
        }
        QCOMPARE(arrived.size(), 99);
        const Outbox::Batch refresh = outbox.take(at(5s)).value();
        QCOMPARE(refresh.kind, Kind::Refreshes);
        QCOMPARE(refresh.names.size(), 99);
    }

    /// Whatever is put, withdrawn or lost on the way, a settled outbox has left the server with the truth.
    void theServerEndsUpWithWhatWasProvided()
    {
        QRandomGenerator random(7);
        Outbox outbox;
        QMap<QString, QString> provided;
        QMap<QString, QString> server;
        std::optional<Outbox::Batch> out;
        int comparisons = 0;
        for (Duration time{}; time < 2000s; time += 100ms) {
            const QString name = QString::number(random.bounded(6));
            const int choice = random.bounded(20);
            if (choice < 3) {
                provided[name] = QString::number(random.bounded(3));
                outbox.put(name, provided[name].toStdString(), 2s);
            } else if (choice == 3) {
                provided.remove(name);
                outbox.withdraw(name);
            } else if (choice == 4 && !out) {
                server.clear();
                outbox.resendAll();
            } else if (!out) {
                out = outbox.take(at(time));
            } else {
                const bool arrives = choice > 5; // at 6 it arrives, but the reply is lost
                const QStringList values = QString::fromStdString(out->text).split(',');
                for (qsizetype i = 0; arrives && i < out->names.size(); ++i) {
                    if (out->kind == Kind::Withdrawals)
                        server.remove(out->names[i]);
                    else
                        server[out->names[i]] = values[i];
                }
                if (choice > 6)
                    outbox.accepted(*out);
                else
                    outbox.failed(*out, choice == 5);
                out.reset();
            }
            if (outbox.isSettled()) {
                QCOMPARE(server, provided);
                ++comparisons;
            }
        }
        QVERIFY(comparisons > 1000);
    }

    void backOffGrowsWithJitterUpToItsLimit()
    {
        QSet<qint64> seen;
        for (int i = 0; i < 100; ++i) {
            const Duration first = backOff(1, 100ms, 5s);
            const Duration fourth = backOff(4, 100ms, 5s);
            QVERIFY(fourth >= 400ms && fourth <= 800ms);
            const Duration late = backOff(1000, 100ms, 5s);
            QVERIFY(first >= 50ms && first <= 100ms && late >= 2500ms && late <= 5s);
            seen += late.count();
        }
        QVERIFY(seen.size() > 50);
    }
};

REGWATCH_TEST(OutboxTest)
#include "outbox_test.moc"
