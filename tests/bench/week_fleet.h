#pragma once

#include "tests/bench/load.h"
#include "tests/bench/week_outages.h"

#include <set>

namespace regwatch::bench {

/// The devices, consumers and operators of the row `week`.
class WeekFleet {
public:
    WeekFleet(QString serverUrl, QString brokerUrl);

    /// Sends all that they send in this minute. Throws an Error if the server refuses any of it.
    void act(int minute, const std::set<Fault>& faults);

private:
    void provideOverHttp(int minute, const std::set<Fault>& faults) const;
    void publish(int minute, const std::set<Fault>& faults);
    void consume(int minute);
    void operate(int minute) const;

    QString serverUrl_;
    QString brokerUrl_;
    std::optional<test::RawClient> publisher_;
    std::deque<test::RawClient> consumers_;
};

} // namespace regwatch::bench
