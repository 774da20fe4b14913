#include "core/http/epoll_dispatcher.h"
#include "tests/http/toy_server.h"
#include "tests/support/test_suite.h"

#include <QAbstractEventDispatcher>
#include <QElapsedTimer>
#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QSemaphore>
#include <QSocketNotifier>
#include <QThread>
#include <QTimer>

#include <random>

#include <sys/socket.h>
#include <unistd.h>

using namespace regwatch;
using namespace regwatch::test;

namespace {

void onServerThread(const std::function<void()>& work)
{
    const std::unique_ptr<QThread> thread(QThread::create(work));
    thread->setEventDispatcher(http::createServerDispatcher());
    thread->start();
    thread->wait();
}

/// Sleeps between events, unlike QTRY_VERIFY, so that a lost wake-up shows. Returns whether `done` came true.
bool sleepUntil(const std::function<bool()>& done)
{
    QTimer limit;
    limit.setSingleShot(true);
    limit.start(20s);
    while (!done() && limit.isActive())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    return limit.isActive();
}

struct SocketPair {
    int ends[2] = {-1, -1};

    SocketPair() { socketpair(AF_UNIX, SOCK_STREAM, 0, ends); }
    ~SocketPair()
    {
        ::close(ends[0]);
        ::close(ends[1]);
    }
    void makeReadable() const { ::send(ends[1], "x", 1, 0); }
};

} // namespace

class DispatcherTest : public QObject {
    Q_OBJECT

private slots:
    void timersNeverFireEarlyNorAfterTheyStop()
    {
        onServerThread([] {
            std::mt19937 random(7);
            std::array<QTimer, 200> timers;
            std::array<QElapsedTimer, 200> started;
            std::array<bool, 200> expected{};
            int wrong = 0;
            int restartsLeft = 2000;
            const auto start = [&](size_t i) {
                started[i].start();
                expected[i] = true;
                timers[i].start(int(random() % 30));
            };
            for (size_t i = 0; i < timers.size(); ++i) {
                timers[i].setSingleShot(true);
                timers[i].callOnTimeout([&, i] {
                    wrong += !std::exchange(expected[i], false);
                    wrong += started[i].nsecsElapsed() < timers[i].interval() * 1'000'000LL;
                    const size_t other = random() % timers.size();
                    timers[other].stop();
                    expected[other] = false;
                    for (int n = 0; n < 3 && restartsLeft-- > 0; ++n)
                        start(random() % timers.size());
                });
                start(i);
            }
            QVERIFY(sleepUntil([&] { return std::ranges::count(expected, true) == 0; }));
            QCOMPARE(wrong, 0);
            QVERIFY(restartsLeft <= 0);
        });
    }

    void zeroTimersYieldToSockets()
    {
        onServerThread([] {
            const SocketPair pair;
            pair.makeReadable();
            QByteArray turns;
            const QSocketNotifier notifier(pair.ends[0], QSocketNotifier::Read);
            connect(&notifier, &QSocketNotifier::activated, [&] { turns += 's'; });
            QTimer restarted;
            restarted.callOnTimeout([&] {
                turns += 't';
                restarted.start(0);
            });
            restarted.start(0);
            QVERIFY(sleepUntil([&] { return turns.size() >= 8; }));
            QCOMPARE(turns, "stststst");
        });
    }

    void aTimerDoesNotInterruptItself()
    {
        onServerThread([] {
            QTimer timer;
            int calls = 0;
            timer.callOnTimeout([&] {
                if (++calls == 1) {
                    QTimer later;
                    later.setSingleShot(true);
                    later.start(20ms);
                    QVERIFY(sleepUntil([&] { return !later.isActive(); }));
                    QCOMPARE(calls, 1);
                }
            });
            timer.start(1);
            QVERIFY(sleepUntil([&] { return calls == 3; }));
        });
    }

    void forgetsTheTimersOfADestroyedObject()
    {
        onServerThread([] {
            auto object = std::make_unique<QObject>();
            const int id = object->startTimer(60'000);
            QVERIFY(QAbstractEventDispatcher::instance()->remainingTime(id) > 0);
            object.reset();
            QCOMPARE(QAbstractEventDispatcher::instance()->remainingTime(id), -1);
        });
    }

    void wakesForEveryQueuedCall()
    {
        QThread thread;
        thread.setEventDispatcher(http::createServerDispatcher());
        auto* worker = new QObject;
        worker->moveToThread(&thread);
        thread.start();
        QSemaphore done;
        int answered = 0;
        for (; answered < 2000; ++answered) {
            QMetaObject::invokeMethod(worker, [&] { done.release(); });
            if (!done.tryAcquire(1, 20'000))
                break;
        }
        connect(worker, &QObject::destroyed, [&] { done.release(); });
        worker->deleteLater();
        const bool deleted = done.tryAcquire(1, 20'000);
        thread.quit();
        thread.wait();
        QCOMPARE(answered, 2000);
        QVERIFY(deleted);
    }

    void followsADescriptorNumberToItsNextSocket()
    {
        onServerThread([] {
            for (int round = 0; round < 3; ++round) {
                const SocketPair pair;
                const QSocketNotifier notifier(pair.ends[0], QSocketNotifier::Read);
                bool readable = false;
                connect(&notifier, &QSocketNotifier::activated, [&] { readable = true; });
                QCoreApplication::processEvents();
                QVERIFY(!readable);
                pair.makeReadable();
                QCoreApplication::processEvents(QEventLoop::ExcludeSocketNotifiers);
                QVERIFY(!readable);
                QVERIFY(sleepUntil([&] { return readable; }));
            }
        });
    }

    void doesNotSpinWhileIdle()
    {
        onServerThread([] {
            ToyServer server;
            RawClient client(server.url());
            QCOMPARE(client.get("/stream?100").body.size(), 100 * ToyServer::sliceBytes);
            client.sendRequest("GET", "/poll");
            QVERIFY(sleepUntil([&] { return server.polls.size() == 1; }));
            QCOMPARE_LT(wakeUpsWhileIdle(), 20);
        });
    }

    void carriesQtsOwnNetworking()
    {
        onServerThread([] {
            ToyServer server;
            QNetworkAccessManager network;
            network.setProxy(QNetworkProxy::NoProxy);
            const QByteArray body(3'000'000, 'b');
            QNetworkReply* reply = network.put(QNetworkRequest(QUrl(server.url() + "/echo")), body);
            QVERIFY(sleepUntil([&] { return reply->isFinished(); }));
            QCOMPARE(reply->readAll(), body);
        });
    }
};

REGWATCH_TEST(DispatcherTest)
#include "dispatcher_test.moc"
