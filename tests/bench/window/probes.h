#pragma once

#include "tests/bench/bench.h"

#include <QThread>

#include <atomic>
#include <memory>
#include <optional>

namespace regwatch::bench {

/// The processor time that the calling thread has used.
double threadSeconds();

/// Calls a function at a fixed rate on a thread of its own, and catches up if it falls behind.
class Metronome {
public:
    using Beat = std::function<void(int count)>;

    /// `prepare` runs on that thread, so it may open connections for the beats.
    Metronome(Duration interval, std::function<Beat()> prepare);
    ~Metronome();

    /// Throws the Error of a beat that failed.
    void stop();
    double processorSeconds() const { return processorSeconds_; }

private:
    std::atomic<bool> stopping_ = false;
    std::atomic<double> processorSeconds_ = 0;
    std::optional<Error> failure_;
    std::unique_ptr<QThread> thread_;
};

/// Changes the values of the sensors 0 to `sensors` - 1 in turn, `batch` at a time.
Metronome startTraffic(const QString& url, int sensors, int perSecond, int batch, const QByteArray& ttl);

/// How long an input event would wait for the main thread. One is posted every 2 ms whatever that thread is
/// doing: a timer there would count a long stall only once.
class DelayProbe : QObject {
public:
    DelayProbe();

    /// Stops it, and returns the waits in milliseconds.
    QList<double> finish();

private:
    QList<double> delays_;
    Metronome metronome_;
};

} // namespace regwatch::bench
