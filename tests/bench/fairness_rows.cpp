#include "core/base/limits.h"
#include "tests/bench/load.h"

namespace regwatch::bench {
namespace {

/// With the shortest names, so that it has as many registers as a body can.
QByteArray largestBatch()
{
    QByteArray body = R"({"ttl":"1h","registers":{)";
    for (int index = 0; size_t(body.size()) < limits::bodyBytes - 32; ++index)
        body += '"' + QByteArray::number(index, 36) + R"(":{"value":1},)";
    return body.chopped(1) + "}}";
}

void measureLargeBatch(Bench& bench)
{
    const QByteArray body = largestBatch();
    QList<double> lengths;
    bench.repeat("a batch of 16 MiB: longest wait of others", "ms", atMost(100), [&] {
        const Regwatch regwatch;
        fill(regwatch, 1);
        test::RawClient provider(regwatch.url());
        Bystander bystander(regwatch.url());
        const Clock::time_point start = Clock::now();
        provide(provider, body);
        lengths += millisecondsSince(start);
        const double wait = bystander.longestWait();
        require(statistic(regwatch, "registers") == double(body.count("value") + 1),
                "the batch is incomplete");
        return wait;
    });
    bench.report("a batch of 16 MiB: the batch itself", percentile(lengths, 0.5), "ms");
}

void measureLargePolls(Bench& bench)
{
    constexpr int count = 100;
    const Regwatch regwatch;
    fill(regwatch, 1);
    const qint64 idle = regwatch.residentBytes();
    qint64 most = 0;
    int round = 0;
    bench.repeat("100 polls of 100,000 names: longest wait of others", "ms", atMost(100), [&] {
        Bystander bystander(regwatch.url());
        std::deque<test::RawClient> polls;
        const double refusedBefore = statistic(regwatch, "refused");
        for (int poll = 0; poll < count; ++poll) {
            QByteArray target = "/consumer?wait=10m&names=" + sensorName(0);
            for (int index = 1; index < 100'000; ++index)
                target += ',' + QByteArray::number(poll * 100'000 + index, 36);
            polls.emplace_back(regwatch.url()).sendRequest("GET", target);
        }
        QThread::sleep(2);
        const int admitted = count - int(statistic(regwatch, "refused") - refusedBefore);
        require(admitted > 0, "every poll was refused");
        awaitPollers(regwatch, admitted);
        most = std::max(most, regwatch.residentBytes() - idle);
        test::RawClient provider(regwatch.url());
        provide(provider, sensorBatch(0, 1, ++round, "1h"));
        const auto answered =
            std::ranges::count_if(polls, [](auto& poll) { return poll.read().status == 200; });
        require(answered == admitted, "a poll was not answered");
        return bystander.longestWait();
    });
    bench.report("100 polls of 100,000 names: memory", double(most) / limits::MiB, "MiB", atMost(256));
}

const AddRow largeBatchRow("large-batch", measureLargeBatch);
const AddRow largePollsRow("large-polls", measureLargePolls);

} // namespace
} // namespace regwatch::bench
