#include "tests/bench/shapes.h"
#include <regwatch/client.h>

#include <QCoreApplication>
#include <QEventLoop>
#include <QTimer>

namespace regwatch::bench {
namespace {

/// Webdis keeps the value and the metadata as one string.
void compareSingleRequests(Bench& bench, const Shape& shape, const Regwatch& regwatch)
{
    const Redis redis;
    const Webdis webdis(redis);
    Load ourPuts(regwatch);
    Load ourGets(regwatch);
    Load theirPuts(webdis);
    Load theirGets(webdis);
    const int used = std::min(shape.count, shape.value(0, 0).size() > 1000 ? 100 : 20'000);
    for (int request = 0; request < 2 * used; ++request) {
        const int index = request % used * (shape.count / used);
        const int round = 1 + request / used;
        const QByteArray name = shape.name(index).toPercentEncoding();
        ourPuts.add("PUT", "/provider", shape.batch(index, 1, round));
        ourGets.add("GET", "/consumer?name=" + name);
        theirPuts.add("PUT", "/SETEX/" + name + '/' + QByteArray::number(shape.ttlSeconds(index)),
                      shape.value(index, round) + shape.metadata(index));
        theirGets.add("GET", "/GET/" + name);
    }
    bench.compare(shape.title + ": PUT", "requests/s", shape.put,
                  {"regwatch", [&] { return ourPuts.run(1s); }},
                  {"Webdis", [&] { return theirPuts.run(1s); }});
    bench.compare(shape.title + ": GET", "requests/s", shape.get,
                  {"regwatch", [&] { return ourGets.run(1s); }},
                  {"Webdis", [&] { return theirGets.run(1s); }});
}

void timeListings(Bench& bench, const Shape& shape, const Regwatch& regwatch)
{
    Bystander bystander(regwatch.url());
    Clock::time_point start = Clock::now();
    const QByteArray listing = test::RawClient(regwatch.url()).get("/consumer").body;
    bench.report(shape.title + ": list by HTTP", millisecondsSince(start), "ms");
    require(listing.count("\"metadata\"") == shape.count, "the listing is incomplete");

    start = Clock::now();
    const QByteArray lines =
        runProgram(QCoreApplication::applicationDirPath() + "/regwatch", {"list", "--url", regwatch.url()});
    bench.report(shape.title + ": list by command line", millisecondsSince(start), "ms");
    require(lines.count('\n') == shape.count, "the command line's list is incomplete");

    start = Clock::now();
    client::Connection connection(regwatch.url());
    client::Consumer consumer(connection);
    int appeared = 0;
    QEventLoop loop;
    QObject::connect(&consumer, &client::Consumer::appeared, [&] { ++appeared; });
    QObject::connect(&consumer, &client::Consumer::ready, &loop, &QEventLoop::quit);
    QTimer::singleShot(1min, &loop, &QEventLoop::quit);
    consumer.consumeAll();
    loop.exec();
    bench.report(shape.title + ": list by library", millisecondsSince(start), "ms");
    require(appeared == shape.count, "the library's list is incomplete");
    bench.report(shape.title + ": longest wait of others meanwhile", bystander.longestWait(), "ms",
                 atMost(25));
}

void measureShapes(Bench& bench)
{
    for (const Shape& shape : shapes(bench)) {
        const Regwatch regwatch;
        shape.fill(regwatch.url());
        compareSingleRequests(bench, shape, regwatch);
        timeListings(bench, shape, regwatch);
    }
}

void measurePollersOnAll(Bench& bench)
{
    const Regwatch regwatch;
    fill(regwatch, 1000);
    int round = 0;
    bench.repeat("one change waking 1,000 polls on all of 1,000 registers", "ms", {}, [&] {
        std::deque<test::RawClient> polls;
        while (polls.size() < 1000)
            polls.emplace_back(regwatch.url()).sendRequest("GET", "/consumer?wait=1m");
        awaitPollers(regwatch, 1000);
        test::RawClient provider(regwatch.url());
        const Clock::time_point start = Clock::now();
        provider.sendRequest("PUT", "/provider", sensorBatch(0, 1, ++round, "1h"));
        for (test::RawClient& poll : polls)
            require(poll.read().body.contains(sensorValue(0, round)), "a poll did not get the new value");
        return millisecondsSince(start);
    });
}

const AddRow shapesRow("shapes", measureShapes, false);
const AddRow pollersOnAllRow("wake-all", measurePollersOnAll);

} // namespace
} // namespace regwatch::bench
