#pragma once

#include "core/incidents/incident_table.h"
#include "core/incidents/rule_set.h"
#include "core/incidents/waitlist.h"

#include <memory>

namespace regwatch {

/// The part of IncidentTracker that judges what devices send, as opposed to whether they do. It keeps each
/// register's findings, about broken rules and a failed run, and puts them into incidents.
class FindingTracker {
public:
    FindingTracker(Registry& registry, IncidentTable& table);

    void follow(const Command& command, const Outcome& outcome, Moment now);

    /// Adds names for a Review command, until there are `most`.
    void addNamesToReview(std::vector<std::string>& names, Time now, size_t most);
    bool isReviewDue(Time now) const { return waitlist_.next(true) <= now || scanned_ != noSlot; }
    void noteUnmute() { waitlist_.noteUnmute(); }

private:
    using Findings = std::vector<TimedFinding>;

    void loadRules();
    void noteWrite(const Outcome::Heard& write, Moment now);
    Findings judged(Slot slot, Time now, const Outcome::Heard* write = nullptr);
    void advance(Slot slot, Findings findings, Moment now);
    const RuleSet::Compiled* ruleOf(Slot slot, const Finding& finding) const;
    Time whenStageEnds(Slot slot, const TimedFinding& finding) const;
    void schedule(Slot slot, Time now);

    Registry& registry_;
    IncidentTable& table_;
    std::unique_ptr<RuleSet> rules_;
    Waitlist waitlist_;
    /// New rules are tried on the present values a slice at a time. This is how far that has come, or noSlot.
    Slot scanned_ = noSlot;
};

} // namespace regwatch
