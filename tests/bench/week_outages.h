#pragma once

#include "tests/bench/week_clock.h"
#include "tests/support/webhook_receiver.h"

// The outages that the row `week` plants. All times are in minutes from its start.
namespace regwatch::bench {

/// What can be out of order.
enum class Fault : uint8_t { Gateway, Freezer, Backup, Meter, Plug, Broker, Receiver, Server };

struct PlantedOutage {
    Fault fault;
    int begins;
    int ends;
    const char* kind;    ///< of the alert that tells of it
    const char* subject; ///< the branch that it is about, or the server's trouble
};

/// A restart hides any leak, so the server is killed only in the first and the last seventh.
QList<PlantedOutage> planOutages(int minutes);

/// Prints each outage whose start or end the receiver was not told, and each device that was blamed without
/// cause. Returns how many there are.
int countMistold(const QList<PlantedOutage>& outages, const test::WebhookReceiver& receiver,
                 WeekClock::Instant start);

} // namespace regwatch::bench
