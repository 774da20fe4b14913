#include "app/demo_fleet.h"

#include "core/service/service.h"

#include <cmath>

namespace regwatch {
namespace {

std::string withOneDecimal(double value)
{
    return QByteArray::number(value, 'f', 1).toStdString();
}

} // namespace

DemoFleet::DemoFleet(Service& service) : service_(service), started_(service.now().time)
{
    addSite("site1", 3);
    addSite("site2", 2);
    addHome();
    addServices();

    device("site1.gw1.pressure").outage = {1s, 10min, 12min};
    device("services.backup.heartbeat").outage = {25s, 90s};
    device("services.api.heartbeat").outage = {3s, 24s, 15min};
    device("site1.gw3.flow").outage = {1s, 13s, 17s};
    device("services.mailer.heartbeat").refreshShare = 1.15;
    for (Device& each : devices_) {
        if (each.name.starts_with("site2.gw2."))
            each.outage = {12s, each.name.ends_with("temp2") || each.name.ends_with("flow") ? 3min : 100s,
                           15min};
    }

    tick();
    timer_.callOnTimeout([this] { tick(); });
    timer_.start(100ms);
}

void DemoFleet::addSite(const std::string& site, int gateways)
{
    for (int gateway = 1; gateway <= gateways; ++gateway) {
        const std::string branch = site + ".gw" + std::to_string(gateway) + '.';
        devices_.push_back({branch + "heartbeat", 5s, Reading::Counter, {}, "s"});
        devices_.push_back({branch + "pressure", 10s, Reading::Wave, {}, "bar", 4.2});
        devices_.push_back({branch + "flow", 10s, Reading::Wave, {}, "l/min", 118});
        devices_.push_back({branch + "valve", 10s, Reading::Setting, "\"open\""});
        for (int sensor = 1; sensor <= 4; ++sensor) {
            const std::string name = branch + "temp" + std::to_string(sensor);
            devices_.push_back({name, 10s, Reading::Wave, {}, "celsius", 40 + random_.bounded(35.0)});
        }
    }
}

void DemoFleet::addHome()
{
    for (const std::string room : {"bedroom", "kitchen", "office"}) {
        const std::string branch = "home." + room + '.';
        devices_.push_back({branch + "temperature", 30s, Reading::Wave, {}, "celsius", 21});
        devices_.push_back({branch + "humidity", 30s, Reading::Wave, {}, "%", 46});
        devices_.push_back({branch + "thermostat", 30s, Reading::Setting, "21.5", "celsius"});
        devices_.push_back({branch + "light", 30s, Reading::Setting, room == "bedroom" ? "false" : "true"});
    }
    devices_.push_back({"home.roof.weather", 30s, Reading::Weather});
}

void DemoFleet::addServices()
{
    for (const std::string name : {"api", "backup", "mailer"})
        devices_.push_back({"services." + name + ".heartbeat", 5s, Reading::Counter, {}, "s"});
    devices_.push_back({"status.plant", 1min, Reading::Setting, R"({"mode":"automatic","shift":2})"});
    devices_.push_back({"status.energy", 1min, Reading::Wave, {}, "kW", 342});
    devices_.push_back({"config.poll_interval", 5min, Reading::Setting, "30", "s"});
    devices_.push_back(
        {"config.alarm_limits", 5min, Reading::Setting, R"({"pressure":6.0,"temperature":85})"});
    devices_.push_back(
        {"sessions.panel7", 30s, Reading::Setting, R"({"page":"overview"})", {}, 0, {1s, 2min}, 0.5, true});
}

DemoFleet::Device& DemoFleet::device(std::string_view name)
{
    return *std::ranges::find(devices_, name, &Device::name);
}

void DemoFleet::tick()
{
    for (Device& each : devices_) {
        if (isSilent(each))
            continue;
        takeRequest(each);
        if (age() < each.nextWrite)
            continue;
        const std::string value = read(each, age());
        const std::string metadata = each.unit.empty() ? "" : R"({"unit":")" + each.unit + "\"}";
        service_.submit({Command::Kind::Write, {{each.name, value, metadata, each.ttl, each.sliding}}});
        // The first refresh comes early by a random share, so that the fleet does not beat in step.
        const bool spreadOut = each.nextWrite == 0s && each.refreshShare < 1;
        const double share =
            each.refreshShare * (spreadOut ? random_.bounded(1.0) : 0.92 + random_.bounded(0.1));
        each.nextWrite = age() + std::chrono::floor<Duration>(each.ttl * share);
    }
    if (random_.bounded(3) == 0) { // a consumer now and then
        const Device& wanted = devices_[random_.bounded(quint32(devices_.size()))];
        service_.read({&wanted.name, 1}, Service::Access::Look, [](const std::optional<Error>&) {});
    }
}

bool DemoFleet::isSilent(const Device& device) const
{
    return age() >= device.outage.start &&
           (age() - device.outage.start) % device.outage.period < device.outage.length;
}

void DemoFleet::takeRequest(Device& device)
{
    const Slot slot = service_.registry().entries().find(device.name);
    if (device.reading != Reading::Setting || !service_.registry().pendingRequests().contains(slot))
        return;
    service_.submit({Command::Kind::TakeRequest, {{device.name}}}, [&device](const Outcome& outcome) {
        for (const Outcome::TakenRequest& request : outcome.taken) {
            device.value = request.value;
            device.nextWrite = {};
        }
    });
}

std::string DemoFleet::read(const Device& device, Duration age)
{
    const double phase = double(device.name.size()) + device.level;
    const double wave = std::sin(toSeconds(age) / 7000 + phase);
    switch (device.reading) {
    case Reading::Wave:
        return withOneDecimal(device.level * (1 + 0.06 * wave + random_.bounded(0.01)));
    case Reading::Counter:
        return std::to_string((age + 24h) / 1s);
    case Reading::Weather:
        return R"({"temperature":)" + withOneDecimal(8 + wave) + R"(,"wind":)" +
               withOneDecimal(4 + random_.bounded(3.0)) + R"(,"raining":false})";
    case Reading::Setting:
        break;
    }
    return device.value;
}

Duration DemoFleet::age() const
{
    return service_.now().time - started_;
}

} // namespace regwatch
