#include "core/base/text.h"
#include "tests/bench/load.h"
#include "tests/mqtt/judged_fleet.h"
#include "tests/mqtt/mosquitto_process.h"

#include <QFile>
#include <QRandomGenerator>
#include <QTest>

namespace regwatch::bench {
namespace {

using test::MosquittoProcess;

/// Readings of 10,000 sensors in turn. mosquitto_pub has one topic, and is slower than any subscriber.
QByteArray readingsFlood(int count)
{
    QByteArray packets = mqttConnect();
    for (int index = 0; index < count; ++index) {
        packets += mqttPublish(sensorName(index % 10'000).replace('.', '/'),
                               R"({"battery":97,"temperature":)" + sensorValue(index, index / 10'000) + '}');
    }
    return packets;
}

/// Messages a second, from the first that is sent until `hasAll`.
double timeFlood(const MosquittoProcess& broker, const QByteArray& packets, int count,
                 const std::function<bool()>& hasAll)
{
    require(QTest::qWaitFor([&] { return broker.subscriptions() == 1; }, 60'000), "nobody has subscribed");
    test::RawClient publisher(broker.url());
    const Clock::time_point start = Clock::now();
    require(publisher.send(packets), "the broker stopped reading");
    require(QTest::qWaitFor(hasAll, 120'000), "messages were lost");
    return count * 1000 / millisecondsSince(start);
}

void measureMqtt(Bench& bench)
{
    const int count = bench.isQuick() ? 50'000 : 500'000;
    const QByteArray packets = readingsFlood(count);
    // With `wait`, another client reads meanwhile.
    const auto ours = [&](double* wait) {
        const MosquittoProcess broker(MosquittoProcess::ForLoad);
        const Regwatch regwatch({"--mqtt", broker.url()});
        fill(regwatch, 1);
        std::optional<Bystander> bystander;
        if (wait)
            bystander.emplace(regwatch.url());
        const double rate =
            timeFlood(broker, packets, count, [&] { return statistic(regwatch, "updates") > count; });
        if (wait)
            *wait = bystander->longestWait();
        return rate;
    };
    const auto theirs = [&] {
        const MosquittoProcess broker(MosquittoProcess::ForLoad);
        QProcess subscriber;
        subscriber.setStandardOutputFile(QProcess::nullDevice());
        subscriber.setChildProcessModifier([] { runOn(Core::Server); });
        subscriber.start("mosquitto_sub", broker.clientArguments()
                                              << "-t" << "#" << "-C" << QString::number(count));
        return timeFlood(broker, packets, count, [&] { return subscriber.state() == QProcess::NotRunning; });
    };
    bench.compare("MQTT messages on 10,000 topics", "/s", atLeast(0.8),
                  {"regwatch", [&] { return ours(nullptr); }}, {"mosquitto_sub", theirs});
    bench.repeat("MQTT at full speed: longest wait of an HTTP client", "ms", atMost(25), [&] {
        double wait = 0;
        ours(&wait);
        return wait;
    });
}

struct Arrival {
    Duration time;
    QByteArray topic;
};

std::vector<Arrival> readTrace(const QString& path)
{
    QFile file(path);
    require(file.open(QIODevice::ReadOnly),
            "give --trace FILE, a CSV whose rows start with milliseconds and a sensor's id");
    std::vector<Arrival> arrivals;
    while (!file.atEnd()) {
        if (const QByteArrayList cells = file.readLine().trimmed().split(',');
            cells.size() > 1 && isDigit(view(cells[0] + ' ')[0]))
            arrivals.push_back({1ms * cells[0].toLongLong(), "sensors/" + cells[1]});
    }
    require(!arrivals.empty(), "the trace is empty");
    return arrivals;
}

/// Each sensor is replayed whole, and again as copies that die at seeded times after the first tenth.
void measureTrace(Bench& bench)
{
    const int copies = bench.isQuick() ? 1 : 5;
    const std::vector<Arrival> arrivals = readTrace(bench.tracePath);
    struct Mortal {
        Duration dies;
        Time lastHeard;
        QList<double> gaps;
        Time noticed = never;
    };
    std::map<QByteArray, Mortal> mortals;
    QRandomGenerator random(1);
    test::JudgedFleet fleet;
    const Time start = fleet.now().time;
    int falseExpiries = 0;
    QObject::connect(
        &fleet.service(), &Service::applied, [&](const Command& command, const Outcome& outcome) {
            for (const Event& event : outcome.events)
                falseExpiries +=
                    event.type == EventType::Expired && event.name.startsWith("mqtt.sensors.") ? 1 : 0;
            for (const Command::Item& item : command.items) {
                const auto mortal = mortals.find(toBytes(item.name));
                if (mortal != mortals.end() && mortal->second.noticed == never &&
                    fleet.now().time > start + mortal->second.dies &&
                    fleet.entry(mortal->first)->incident != 0)
                    mortal->second.noticed = fleet.now().time;
            }
        });
    for (const Arrival& arrival : arrivals) {
        fleet.pass(start + arrival.time - fleet.now().time);
        fleet.publish(view(arrival.topic));
        for (int copy = 0; copy < copies; ++copy) {
            const QByteArray topic = "copy" + QByteArray::number(copy) + arrival.topic;
            const Duration dies = arrivals.back().time * random.bounded(100, 900) / 1000;
            Mortal& mortal =
                mortals.try_emplace(mqtt::registerNameOf(view(topic)), Mortal{dies}).first->second;
            if (arrival.time < mortal.dies) {
                mortal.gaps +=
                    toSeconds(fleet.now().time - std::exchange(mortal.lastHeard, fleet.now().time));
                fleet.publish(view(topic));
            }
        }
    }
    QList<double> delays;
    for (const auto& [name, mortal] : mortals) {
        require(mortal.noticed != never, "the death of " + name + " went unnoticed");
        delays += toSeconds(mortal.noticed - mortal.lastHeard) / percentile(mortal.gaps, 0.5);
    }
    bench.report("a trace of sensors: false expiries", falseExpiries, "", atMost(2),
                 QString("%1 messages").arg(arrivals.size()));
    bench.report("a trace of sensors: last message to incident, at most", percentile(delays, 1), "gaps",
                 atMost(6), QString("%1 deaths").arg(delays.size()));
}

const AddRow mqttRow("mqtt", measureMqtt);
const AddRow traceRow("mqtt-trace", measureTrace, false);

} // namespace
} // namespace regwatch::bench
