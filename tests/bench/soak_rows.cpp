#include "tests/bench/load.h"

namespace regwatch::bench {
namespace {

/// Clients that wait, stream, stop halfway or make no sense, and then vanish.
std::deque<test::RawClient> unrulyClients(const Server& server, int cycle)
{
    std::deque<test::RawClient> clients;
    const auto connect = [&]() -> test::RawClient& { return clients.emplace_back(server.url()); };
    for (int i = 0; i < 200; ++i) {
        const QByteArray unique = "soak." + QByteArray::number(cycle) + '.' + QByteArray::number(i);
        connect().sendRequest("GET", "/consumer?wait=10m&name=" + unique);
        connect().sendRequest("GET", "/consumer?wait=1s&name=" + sensorName(i));
        connect().sendRequest("GET", "/provider?wait=10m&name=" + unique);
        connect().sendRequest("GET", "/events?since=now&wait=10m&prefix=" + unique);
        connect().sendRequest("PUT", "/provider", {}, {"Content-Length: 100"});
        connect().sendRequest("PUT", "/provider", "{\"registers\":");
        connect().send("NOT HTTP\r\n\r\n");
    }
    for (int i = 0; i < 5; ++i) {
        connect().sendRequest("GET", "/events?since=now", {}, {"Accept: text/event-stream"});
        connect().sendRequest("GET", "/consumer");
    }
    return clients;
}

void measureSoak(Bench& bench)
{
    // Short histories, so that what the server keeps on purpose is full early on.
    const Regwatch regwatch({"--grace", "2s"});
    const qint64 descriptorsBefore = regwatch.openDescriptors();
    Load steady(regwatch);
    Load reconnecting(regwatch);
    for (int i = 0; i < 10'000; ++i) {
        steady.add("PUT", "/provider", sensorBatch(i, 1, 1, "500ms"));
        steady.add("GET", "/consumer?name=" + sensorName(i));
        reconnecting.add("PUT", "/provider", sensorBatch(10'000 + i, 1, 2, "500ms"), "Connection: close");
    }

    QList<double> resident;
    double requests = 0;
    for (const QDeadlineTimer end(bench.isQuick() ? 10s : 300s); !end.hasExpired();) {
        auto clients = unrulyClients(regwatch, int(resident.size()));
        requests += steady.run(1s) + reconnecting.run(1s);
        for (size_t i = 0; i < clients.size(); i += 2)
            clients[i].abort();
        resident += double(regwatch.residentBytes()) / (1 << 20);
    }
    awaitPollers(regwatch, 0);
    QThread::sleep(1);

    const qsizetype third = std::max<qsizetype>(1, resident.size() / 3);
    const double middle = percentile(resident.mid(third, third), 0.5);
    const double last = percentile(resident.last(third), 0.5);
    bench.report(
        "soak: memory in the last third against the second", last / middle, "x", atMost(1.05),
        QString::asprintf("%.1f, then %.1f MiB; about %.1fM requests", middle, last, requests / 1e6));
    // The store may open a few files after the start.
    bench.report("soak: descriptors left over", double(regwatch.openDescriptors() - descriptorsBefore), "",
                 atMost(4));
}

const AddRow soakRow("soak", measureSoak, false);

} // namespace
} // namespace regwatch::bench
