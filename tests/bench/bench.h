#pragma once

#include "core/base/error.h"
#include "core/base/time.h"

#include <QList>
#include <QString>

#include <functional>
#include <map>

namespace regwatch::bench {

using Clock = std::chrono::steady_clock;

/// What a figure should be.
struct Target {
    enum class Kind : uint8_t { None, AtLeast, AtMost };
    Kind kind = Kind::None;
    double bound = 0;
};
constexpr Target atLeast(double bound)
{
    return {Target::Kind::AtLeast, bound};
}
constexpr Target atMost(double bound)
{
    return {Target::Kind::AtMost, bound};
}

/// One side of a comparison. Each call of `measure` is one run.
struct Contender {
    QString name;
    std::function<double()> measure;
};

/// What a row measures with. A row that cannot measure, or sees a wrong result, throws an Error.
class Bench {
public:
    explicit Bench(bool quick) : quick_(quick) {}

    /// A quick run takes a few seconds a row, at smaller sizes. It shows that the row works, and little more.
    bool isQuick() const { return quick_; }
    int runs() const { return quick_ ? 1 : 5; }
    /// Of one run of a throughput row.
    std::chrono::seconds runLength() const { return quick_ ? 1s : 3s; }

    void report(const QString& work, double value, const QString& unit, Target target = {},
                const QString& detail = {});
    /// Reports the median of runs() measurements.
    void repeat(const QString& work, const QString& unit, Target target,
                const std::function<double()>& measure);
    /// Runs the two in turn, and reports the median of the ratios ours / theirs. A machine's speed drifts;
    /// the ratio of neighbouring runs hardly does.
    void compare(const QString& work, const QString& unit, Target target, const Contender& ours,
                 const Contender& theirs);

    /// For a miss that another program has printed.
    void noteMiss() { ++missed_; }
    int missed() const { return missed_; }

    QString tracePath; ///< for a row that replays recorded arrivals

private:
    bool quick_;
    int missed_ = 0;
};

struct Entry {
    void (*run)(Bench&);
    bool byDefault = true; ///< false if it runs only when named
};
std::map<QString, Entry>& rowsByName();

/// `fraction` is 0.5 for the median and 1 for the largest.
double percentile(QList<double> values, double fraction);
double millisecondsSince(Clock::time_point start);
/// Throws an Error with this message unless the condition holds.
void require(bool condition, const QString& problem);

/// Defining one of these adds a row: `const AddRow putRow("put", measurePut);`
struct AddRow {
    AddRow(const char* name, void (*run)(Bench&), bool byDefault = true)
    {
        rowsByName().emplace(name, Entry{run, byDefault});
    }
};

} // namespace regwatch::bench
