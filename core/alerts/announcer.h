#pragma once

#include "core/alerts/alert_scan.h"
#include "core/alerts/alert_storage.h"

namespace regwatch::alerts {

/// Scans the registry when there may be something to tell, puts the alert in the queue, and only then
/// marks its registers as announced. A crash in between repeats an alert and never loses one.
class Announcer {
public:
    /// `forWebhook`: whether the alerts are to be sent, as opposed to only shown.
    Announcer(Service& service, AlertStorage& storage, Duration window, bool forWebhook);

    /// Does a slice of whatever is due. True if more is due at once.
    bool step();
    /// Forgets the work in hand and all it knew of the registry.
    void reset();

    qint64 scans() const { return scans_; }

private:
    struct Round {
        AlertScan scan;
        std::optional<Alert> alert;
        bool recorded = false;
    };

    bool isScanDue(Time now);
    void record();
    void finishRound();

    Service& service_;
    AlertStorage& storage_;
    Duration window_;
    bool forWebhook_;

    std::shared_ptr<Round> round_; ///< shared with the command under way, which may outlast a reset
    std::optional<uint64_t> seenChanges_;
    Time nextMuteEnd_ = never;
    Time noticed_ = never;
    Time nextScan_ = never;
    qint64 scans_ = 0;
};

} // namespace regwatch::alerts
