#include "tests/bench/load.h"

namespace regwatch::bench {
namespace {

void measureWake(Bench& bench)
{
    const Regwatch regwatch;
    fill(regwatch, 1);
    int round = 0;
    bench.repeat("one change waking 10,000 polls: all answered", "ms", atMost(200), [&] {
        auto polls = openPolls(regwatch, 10'000, [](int) { return sensorName(0); });
        test::RawClient provider(regwatch.url());
        const Clock::time_point start = Clock::now();
        provider.sendRequest("PUT", "/provider", sensorBatch(0, 1, ++round, "1h"));
        for (test::RawClient& poll : polls)
            require(poll.waitForInput(), "a poll was not answered");
        const double elapsed = millisecondsSince(start);
        for (test::RawClient& poll : polls)
            require(poll.read().body.contains(sensorValue(0, round)), "a poll did not get the new value");
        return elapsed;
    });
}

void measureListing(Bench& bench)
{
    constexpr int count = 100'000;
    const Regwatch regwatch;
    fill(regwatch, count);
    QList<double> lengths;
    bench.repeat("listing 100,000 registers: longest wait of others", "ms", atMost(25), [&] {
        Bystander bystander(regwatch.url());
        const Clock::time_point start = Clock::now();
        const QByteArray listing = test::RawClient(regwatch.url()).get("/consumer").body;
        lengths += millisecondsSince(start);
        const double wait = bystander.longestWait();
        require(listing.count("\"value\"") == count, "the listing is incomplete");
        return wait;
    });
    bench.report("listing 100,000 registers: the listing itself", percentile(lengths, 0.5), "ms");
}

const AddRow wakeRow("wake", measureWake);
const AddRow listingRow("listing", measureListing);

} // namespace
} // namespace regwatch::bench
