#pragma once

#include "core/history/observations.h"

#include <QRandomGenerator>
#include <QTimer>

#include <string>
#include <vector>

namespace regwatch {

class Service;

/// The made-up devices of --demo. Within two minutes some die, one returns, two start flapping, a gateway
/// drops and comes back short of two sensors, and a session lapses. Thermostats, lights and settings obey
/// requests.
class DemoFleet {
public:
    explicit DemoFleet(Service& service);

    /// Values, outages, a mute, a hold, a blind spot and the charts of the day before the start.
    history::Past pastDay();

private:
    enum class Reading { Wave, Counter, Weather, Setting };

    /// When a device is silent: for `length` from `start` on, again after each `period`.
    struct Outage {
        Duration start = Duration::max();
        Duration length{};
        Duration period = 3min;
    };

    struct Device {
        std::string name;
        Duration ttl{};
        Reading reading = Reading::Setting;
        std::string value; ///< of a Setting
        std::string unit;
        double level = 0; ///< of a Wave
        Outage outage;
        double refreshShare = 0.5; ///< of the TTL; near 1 it misses its deadline now and then
        bool sliding = false;
        Duration nextWrite{};
    };

    void addSite(const std::string& site, int gateways);
    void addHome();
    void addServices();
    Device& device(std::string_view name);

    void tick();
    bool isSilent(const Device& device) const;
    void takeRequest(Device& device);
    std::string read(const Device& device, Duration age);
    Duration age() const;

    Service& service_;
    Time started_;
    std::vector<Device> devices_;
    QRandomGenerator random_{2027};
    QTimer timer_;
};

} // namespace regwatch
