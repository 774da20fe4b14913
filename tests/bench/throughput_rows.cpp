#include "tests/bench/load.h"

namespace regwatch::bench {
namespace {

constexpr int fleetSize = 10'000;

/// Two rounds through the fleet, so that every write changes a value.
Load putLoad(const Server& server, int perRequest, const QByteArray& header = {})
{
    Load load(server);
    for (int round = 1; round <= 2; ++round) {
        for (int first = 0; first < fleetSize; first += perRequest)
            load.add("PUT", "/provider", sensorBatch(first, perRequest, round, "60s"), header);
    }
    return load;
}

Load webdisPutLoad(const Webdis& webdis, const QByteArray& header = {})
{
    Load load(webdis);
    for (int round = 1; round <= 2; ++round) {
        for (int i = 0; i < fleetSize; ++i)
            load.add("PUT", "/SETEX/" + sensorName(i) + "/60", sensorValue(i, round), header);
    }
    return load;
}

void comparePut(Bench& bench, const QString& work, Target target, const Regwatch& regwatch,
                const Redis& redis)
{
    const Webdis webdis(redis);
    const Load ours = putLoad(regwatch, 1);
    const Load theirs = webdisPutLoad(webdis);
    bench.compare(work, "requests/s", target, {"regwatch", [&] { return ours.run(bench.runLength()); }},
                  {"Webdis", [&] { return theirs.run(bench.runLength()); }});
    // Webdis answers 200 whatever Redis says.
    require(redis.command({"exists", sensorName(0)}) == "1", "Webdis stored nothing");
}

void measurePut(Bench& bench)
{
    comparePut(bench, "one-register PUT", atLeast(2), Regwatch(), Redis());
}

void measurePing(Bench& bench)
{
    const Regwatch regwatch;
    const Load puts = putLoad(regwatch, 1);
    Load pings(regwatch);
    for (int round = 1; round <= 2; ++round) {
        for (int i = 0; i < fleetSize; ++i)
            pings.add("GET", "/ping/" + sensorName(i) + "?ttl=60s&value=" + sensorValue(i, round));
    }
    bench.compare("heartbeat URL with a value", "requests/s", atLeast(0.95),
                  {"/ping", [&] { return pings.run(bench.runLength()); }},
                  {"one-register PUT", [&] { return puts.run(bench.runLength()); }});
    const Redis redis;
    const Webdis webdis(redis);
    const Load theirs = webdisPutLoad(webdis);
    bench.compare("heartbeat URL with a value", "requests/s", atLeast(2),
                  {"/ping", [&] { return pings.run(bench.runLength()); }},
                  {"Webdis", [&] { return theirs.run(bench.runLength()); }});
}

void measureSharedPut(Bench& bench)
{
    const Redis redis;
    comparePut(bench, "on Redis: one-register PUT", atLeast(1), Regwatch(redis.asStore()), redis);
}

/// Connecting costs wrk more than accepting costs a server, so wrk sets the pace. What tells servers apart is
/// the processor time that they need for it.
void measureConnect(Bench& bench)
{
    const Regwatch regwatch;
    const Redis redis;
    const Webdis webdis(redis);
    const Load ours = putLoad(regwatch, 1, "Connection: close");
    const Load theirs = webdisPutLoad(webdis, "Connection: close");
    const auto perCpuSecond = [&](const Load& load, const auto&... servers) {
        const double before = (servers.cpuSeconds() + ...);
        const double requests = load.run(bench.runLength()) * toSeconds(bench.runLength());
        return requests / ((servers.cpuSeconds() + ...) - before);
    };
    bench.compare("one-register PUT, a new connection each", "requests a CPU second", {},
                  {"regwatch", [&] { return perCpuSecond(ours, regwatch); }},
                  {"Webdis", [&] { return perCpuSecond(theirs, webdis, redis); }});
}

void measureGet(Bench& bench)
{
    const Regwatch regwatch;
    const Redis redis;
    const Webdis webdis(redis);
    fill(regwatch, fleetSize);
    fill(redis, fleetSize);
    Load ours(regwatch);
    Load theirs(webdis);
    for (int i = 0; i < fleetSize; ++i) {
        ours.add("GET", "/consumer?name=" + sensorName(i));
        theirs.add("GET", "/GET/" + sensorName(i));
    }
    bench.compare("one-register GET", "requests/s", atLeast(2),
                  {"regwatch", [&] { return ours.run(bench.runLength()); }},
                  {"Webdis", [&] { return theirs.run(bench.runLength()); }});
}

void compareBatch(Bench& bench, const QString& work, Target target, const Regwatch& regwatch,
                  const Redis& redis)
{
    const Load ours = putLoad(regwatch, 100);
    const auto pipelined = [&] {
        const QByteArray table =
            runProgram("redis-benchmark", {"-p", QString::number(redis.port()), "-c", "50", "-P", "100", "-n",
                                           QString::number(bench.runLength().count() * 1'000'000), "-r",
                                           QString::number(fleetSize), "--csv", "SETEX", "sensor__rand_int__",
                                           "60", "__rand_int__"});
        const double rate = table.trimmed().split('\n').last().split('"').value(3).toDouble();
        require(rate > 0, "redis-benchmark printed " + table);
        return rate;
    };
    bench.compare(work, "registers/s", target,
                  {"regwatch", [&] { return 100 * ours.run(bench.runLength()); }},
                  {"Redis SETEX pipelined", pipelined});
}

void measureBatch(Bench& bench)
{
    compareBatch(bench, "100 registers a PUT", atLeast(2.5), Regwatch(), Redis());
}

void measureSharedBatch(Bench& bench)
{
    const Redis redis;
    compareBatch(bench, "on Redis: 100 registers a PUT", atLeast(1), Regwatch(redis.asStore()), redis);
}

void measureBesidePolls(Bench& bench)
{
    const Regwatch regwatch;
    const Load load = putLoad(regwatch, 1);
    const auto besidePolls = [&] {
        const auto polls = openPolls(regwatch, 10'000, [](int i) { return "idle." + QByteArray::number(i); });
        return load.run(bench.runLength());
    };
    const auto alone = [&] {
        awaitPollers(regwatch, 0);
        return load.run(bench.runLength());
    };
    bench.compare("PUT beside 10,000 idle long polls", "requests/s", atLeast(0.85), {"with", besidePolls},
                  {"without", alone});
}

/// Both servers share a core, so each run waits until the other's history has come to rest.
void measureHistoryCost(Bench& bench)
{
    for (const int perRequest : {1, 100}) {
        const Regwatch with;
        const Regwatch without({"--history", "off"});
        const auto rateOf = [&](const Regwatch& server) {
            return [&bench, perRequest, load = putLoad(server, perRequest)] {
                QThread::msleep(1500);
                return perRequest * load.run(bench.runLength());
            };
        };
        bench.compare(QString("PUT of %1 with history").arg(perRequest), "registers/s", atLeast(0.95),
                      {"on", rateOf(with)}, {"off", rateOf(without)});
    }
}

const AddRow historyCostRow("history-cost", measureHistoryCost);
const AddRow putRow("put", measurePut);
const AddRow pingRow("ping", measurePing);
const AddRow getRow("get", measureGet);
const AddRow connectRow("connect", measureConnect);
const AddRow batchRow("batch", measureBatch);
const AddRow sharedPutRow("redis-put", measureSharedPut);
const AddRow sharedBatchRow("redis-batch", measureSharedBatch);
const AddRow idlePollsRow("idle-polls", measureBesidePolls);

} // namespace
} // namespace regwatch::bench
