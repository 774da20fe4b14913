#include "tests/bench/load.h"

#include <QLocale>

namespace regwatch::bench {
namespace {

/// Memory hardly differs between runs, so there is one.
void measureMemory(Bench& bench)
{
    const int count = bench.isQuick() ? 200'000 : 1'000'000;
    const auto bytesEach = [&](const auto& server) {
        const qint64 empty = server.residentBytes();
        fill(server, count);
        QThread::sleep(bench.isQuick() ? 3 : 15);
        return double(server.residentBytes() - empty) / count;
    };
    const double ours = bytesEach(Regwatch());
    const double theirs = bytesEach(Redis());
    // The target is for a million; with fewer, fixed costs such as the store's cache weigh in.
    const Target target = bench.isQuick() ? Target() : atMost(1);
    bench.report(QString("resident memory for %1 registers, settled").arg(QLocale("en").toString(count)),
                 ours / theirs, "x", target,
                 QString::asprintf("regwatch %.0f, Redis %.0f bytes a register", ours, theirs));
}

const AddRow memoryRow("memory", measureMemory);

} // namespace
} // namespace regwatch::bench
