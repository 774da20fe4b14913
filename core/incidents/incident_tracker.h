#pragma once

#include "core/incidents/finding_tracker.h"
#include "core/incidents/incident_table.h"
#include "core/incidents/outbox.h"
#include "core/incidents/waitlist.h"

namespace regwatch {

/// Works out what is wrong, and what to tell of it. It follows each command through the registry, and is as
/// deterministic: what it does depends only on what is stored there, so all servers agree on every incident.
///
/// Time alone changes nothing here either. A timer asks for the Review and Notify commands that are due.
class IncidentTracker {
public:
    /// Takes up the incidents that the registry holds. Throws an Error if they are damaged.
    explicit IncidentTracker(Registry& registry);

    /// To be called after the registry has applied the command.
    void follow(const Command& command, Outcome& outcome, WallTime wall);

    const IncidentTable& table() const { return table_; }
    const Outbox& outbox() const { return outbox_; }

    // For the timer.
    /// The next names for a Review command.
    std::vector<std::string> namesToReview(Time now);
    bool isReviewDue(Time now) const
    {
        return std::min(waitlist_.next(true), waitlist_.next(false)) <= now || findings_.isReviewDue(now);
    }

    bool isNotifyDue(Time now) const;

private:
    struct Assessment {
        std::optional<Incident::Kind> kind; ///< of the incident that a register belongs in now
        Time changes = never;
        bool waitsForUnmute = false;
    };

    void loadWaitlist();
    qint64 acknowledge(const Command& command, WallTime now);
    Assessment assess(Slot slot, IncidentId present, Time now) const;
    void schedule(Slot slot, const Assessment& assessment);
    void reconsider(Slot slot, IncidentId present, const Command& command, Moment now);
    void noteTrouble(const Command& command, qint64 expiries, Moment now);
    Time whenTroubleIsOver(const IncidentShare& share) const;
    void notify(std::string_view alertId, Moment now);

    Registry& registry_;
    IncidentTable table_;
    Outbox outbox_;
    FindingTracker findings_{registry_, table_};
    Waitlist waitlist_;
    Duration window_{}; ///< that the waitlist's times are based on
    Time lastNotify_;
};

} // namespace regwatch
