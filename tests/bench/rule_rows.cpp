#include "tests/bench/load.h"

namespace regwatch::bench {
namespace {

constexpr int ruledRegisters = 100'000;

/// Ten that apply to every sensor, and ninety for a gateway at each site. No value breaks one.
QByteArray hundredRules()
{
    QByteArray toml;
    for (int index = 0; index < 100; ++index) {
        const QByteArray number = QByteArray::number(index);
        toml += "[[rule]]\nname = 'rule " + number + "'\nfor = '10m'\n";
        toml += index < 10 ? "match = '*.sensor*'\n" : "match = 'site?.gw" + number + ".*'\n";
        toml += index % 2 == 0 ? "when = '> 10" + number + "'\n" : "when = '< -" + number + "'\n";
    }
    return toml;
}

void measureRules(Bench& bench)
{
    const Regwatch with;
    const Regwatch without;
    require(test::RawClient(with.url()).request("PUT", "/operator/config", hundredRules()).status == 200,
            "the rules were refused");
    for (const int perRequest : {1, 100}) {
        const auto loadFor = [perRequest](const Regwatch& server) {
            fill(server, ruledRegisters);
            Load load(server);
            for (int round = 1; round <= 2; ++round) {
                for (int first = 0; first < ruledRegisters; first += perRequest)
                    load.add("PUT", "/provider", sensorBatch(first, perRequest, round, "1h"));
            }
            return load;
        };
        const Load ruled = loadFor(with);
        const Load plain = loadFor(without);
        bench.compare(QString("PUT of %1 under 100 rules").arg(perRequest), "requests/s", atLeast(0.9),
                      {"with", [&] { return ruled.run(bench.runLength()); }},
                      {"without", [&] { return plain.run(bench.runLength()); }});
    }
}

const AddRow rulesRow("rules", measureRules);

} // namespace
} // namespace regwatch::bench
