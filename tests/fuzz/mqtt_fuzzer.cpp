// Each line is a step: "TOPIC PAYLOAD" is a live message, "=TOPIC PAYLOAD" a retained one, "+" lets a minute
// pass, and "!" restarts the server.
#include "core/json/json_reader.h"
#include "tests/fuzz/fuzzer.h"
#include "tests/mqtt/judged_fleet.h"

#include <QCoreApplication>

void regwatch::fuzz::tryInput(std::string_view input)
{
    constexpr size_t mostTopics = 12;
    static int argumentCount = 0;
    static const QCoreApplication application(argumentCount, nullptr);

    test::JudgedFleet fleet({}, mostTopics);
    while (!input.empty()) {
        std::string_view line = takeUntil(input, '\n');
        if (line == "+") {
            fleet.pass(1min);
        } else if (line == "!") {
            fleet.restartJudge(10s);
        } else {
            const bool isRetained = line.starts_with('=');
            const std::string_view topic = takeUntil(line, ' ').substr(isRetained ? 1 : 0);
            if (topic.empty() || !QByteArrayView(topic).isValidUtf8()) // libmosquitto passes on no such topic
                continue;
            isRetained ? fleet.replay(topic, line) : fleet.publish(topic, line);
            if (const Entry* entry = fleet.entry(mqtt::registerNameOf(topic)); entry && entry->isListed())
                check(accepted([entry] { return compactJson(entry->value()); }) == toBytes(entry->value()));
        }
    }
    check(fleet.registry().documents(mqtt::Judge::recordPrefix).size() <= mostTopics);

    fleet.configure({});
    fleet.pass(1s);
    check(fleet.registry().documents(mqtt::Judge::recordPrefix).empty());
    check(fleet.registry().counts().active == 0 && fleet.registry().counts().missing == 0);
}
