#pragma once

#include "core/alerts/branch_tally.h"
#include "core/alerts/pacing.h"

namespace regwatch::alerts {

/// One look through the registry for what is due to be told. It goes a slice at a time, and the registry may
/// change in between: what it misses or gets wrong that way is still unannounced for the next one.
class AlertScan {
public:
    AlertScan(const Registry& registry, Duration window, Time now, Time noticed);

    /// A millisecond or two of work. False once the results below are ready.
    bool advance();

    /// Empty if nothing is due.
    const QList<AlertGroup>& groups() const { return groups_; }
    bool isRestartSummary() const { return restartSummary_; }
    /// Whether the next scan needs the same `noticed`; see Pacing.
    bool leavesUndatedChange() const
    {
        return pacing_.hasUndatedChange() && (restartSummary_ || !verdict_.send);
    }
    /// When there may be more to tell though nothing new happens.
    Time lookAgain() const { return verdict_.lookAgain; }

    /// The commands that record what the groups say. Each has views into this scan.
    bool hasAnnouncements() const { return !announcements_.empty(); }
    Command nextAnnouncement() const;
    void dropAnnouncement() { announcements_.pop_front(); }

private:
    enum class Pass { FindChanges, FindNeighbours, Collect, CountMembers, Done };

    void visit(Slot slot);
    void collect(const Entry& entry, Kind kind);
    Pass finishPass();
    Pass decide();
    bool isMuted(const Entry& entry) const { return registry_.mutes().covers(entry.name(), now_); }

    const Registry& registry_;
    Duration window_;
    Time now_;
    Pass pass_ = Pass::FindChanges;
    Slot next_ = 0;

    Pacing pacing_;
    RestartWait restartWait_;
    BranchTally tally_;

    Pacing::Verdict verdict_;
    bool restartSummary_ = false;
    QList<AlertGroup> groups_;
    std::deque<std::string> announcements_; ///< names and conditions, packed: there may be a million
};

} // namespace regwatch::alerts
