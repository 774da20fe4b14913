#include "core/incidents/finding_tracker.h"

#include "core/incidents/grouping.h"

namespace regwatch {
namespace {

using Stage = Finding::Stage;

constexpr Slot scannedAtOnce = 2000;
// A value that hovers at a threshold must not open an incident at each crossing. So one ends only when the
// value has been fine for a while: at least so many windows, and so many of its device's intervals.
constexpr int windowsUntilEnded = 30;
constexpr int intervalsUntilEnded = 3;
constexpr Duration longestWaitForIntervals = 1h;

/// Records whether the condition of the rule, or the failure, holds now. `first` is the finding to start
/// with.
void noteCondition(std::vector<TimedFinding>& findings, bool holds, const TimedFinding& first, Time now)
{
    const auto finding = std::ranges::find(findings, first.rule, &Finding::rule);
    if (finding == findings.end()) {
        if (holds)
            findings.push_back(first);
    } else if (holds && finding->stage == Stage::Ending) {
        finding->stage = Stage::Broken;
        finding->longestPause = std::max(finding->longestPause, now - std::exchange(finding->since, now));
    } else if (!holds && finding->incident == 0) {
        findings.erase(finding);
    } else if (!holds && finding->stage != Stage::Ending) {
        finding->stage = Stage::Ending;
        finding->since = now;
    }
}

} // namespace

FindingTracker::FindingTracker(Registry& registry, IncidentTable& table) : registry_(registry), table_(table)
{
    loadRules();
}

void FindingTracker::loadRules()
{
    rules_ = std::make_unique<RuleSet>(registry_.configuration().rules);
    scanned_ = 0;
}

void FindingTracker::follow(const Command& command, const Outcome& outcome, Moment now)
{
    for (const auto& [slot, incident] : outcome.findingsLost) {
        leaveIncident(table_, registry_, incident, slot, Departure::Dismissed, now, now.time);
    }
    for (const Outcome::Heard& write : outcome.heard)
        noteWrite(write, now);

    const EntryTable& entries = registry_.entries();
    if (command.is(Command::Kind::Configure) && !outcome.refusal) {
        loadRules();
    } else if (command.is(Command::Kind::Review)) {
        for (const Command::Item& item : command.items) {
            if (const Slot slot = entries.find(item.name); slot != noSlot)
                advance(slot, judged(slot, now.time), now);
        }
    }
}

void FindingTracker::noteWrite(const Outcome::Heard& write, Moment now)
{
    const Entry& entry = registry_.entries()[write.slot];
    const bool mayBeNew = entry.intervals.longest() == 0s;
    const RuleSet::Selection& selection =
        mayBeNew ? rules_->select(write.slot, entry.name()) : rules_->selectionFor(write.slot, entry.name());
    // This runs for every write, and nearly all end here.
    if (!write.failed && registry_.entries().extras(write.slot).findings.empty() &&
        !(write.isRepeat && selection.watchesRepeats()) && !selection.mayBeBrokenBy(entry.value()))
        return;
    advance(write.slot, judged(write.slot, now.time, &write), now);
}

/// The register's findings as its value now has them. Only a write shows a repeat or a failure.
FindingTracker::Findings FindingTracker::judged(Slot slot, Time now, const Outcome::Heard* write)
{
    const Entry& entry = registry_.entries()[slot];
    Findings findings = registry_.entries().extras(slot).findings;
    if (write)
        noteCondition(findings, write->failed, {{{}, Stage::Broken}, now}, now);
    if (entry.hasOperatorsValue || entry.value().empty() ||
        (entry.state != State::Active && findings.empty()))
        return findings;

    for (const RuleSet::Compiled* rule : rules_->selectionFor(slot, entry.name()).rules()) {
        std::erase_if(findings, [rule](const Finding& finding) { // from before the rule was edited
            return finding.stage == (rule->condition ? Stage::Repeating : Stage::Pending) &&
                   finding.rule == rule->name;
        });
        if (rule->condition)
            noteCondition(findings, rule->condition->passes(entry.value()),
                          {{rule->name, Stage::Pending}, now}, now);
        else if (write)
            noteCondition(findings, write->isRepeat, {{rule->name, Stage::Repeating}, write->previous}, now);
    }
    return findings;
}

/// Moves each finding on as far as the time has come, into an incident or out of it, and stores them.
void FindingTracker::advance(Slot slot, Findings findings, Moment now)
{
    const Entry& entry = registry_.entries()[slot];
    for (auto finding = findings.begin(); finding != findings.end();) {
        const RuleSet::Compiled* rule = ruleOf(slot, *finding);
        const bool isObsolete = !finding->rule.isEmpty() && !rule;
        const bool isOver = !isObsolete && whenStageEnds(slot, *finding) <= now.time;
        if (isObsolete || (isOver && finding->stage == Stage::Ending)) {
            if (finding->incident != 0)
                leaveIncident(table_, registry_, finding->incident, slot,
                              isObsolete ? Departure::Dismissed : Departure::Returned, now,
                              isObsolete ? now.time : finding->since);
            finding = findings.erase(finding);
            continue;
        }
        if (isOver)
            finding->stage = Stage::Broken;
        if (finding->stage == Stage::Broken && finding->incident == 0 &&
            !registry_.mutes().covers(entry.name(), now.time)) {
            const std::string_view sent = entry.hasOperatorsValue ? std::string_view() : entry.value();
            finding->incident =
                joinIncident(table_, registry_, slot,
                             {.kind = rule ? Incident::Kind::Rule : Incident::Kind::Failed,
                              .since = finding->since,
                              .rule = finding->rule,
                              .value = rule && rule->condition ? rule->condition->field().find(sent) : sent},
                             now);
        }
        ++finding;
    }
    registry_.setFindings(slot, std::move(findings));
    schedule(slot, now.time);
}

/// Null for a failed run, and if the rule no longer applies.
const RuleSet::Compiled* FindingTracker::ruleOf(Slot slot, const Finding& finding) const
{
    const auto& rules = rules_->selectionFor(slot, registry_.entries()[slot].name()).rules();
    const auto found = std::ranges::find(rules, finding.rule, &Rule::name);
    return found == rules.end() ? nullptr : *found;
}

Time FindingTracker::whenStageEnds(Slot slot, const TimedFinding& finding) const
{
    const Entry& entry = registry_.entries()[slot];
    const RuleSet::Compiled* rule = ruleOf(slot, finding);
    const Time lasted = finding.since + (rule ? rule->lasting : Duration());
    switch (finding.stage) {
    case Stage::Repeating: // a device that is merely slow is not stuck
        return entry.updated >= lasted ? lasted : never;
    case Stage::Pending: // nor is anything known of one that has expired
        return entry.state == State::Active && lasted < entry.deadline ? lasted : never;
    case Stage::Broken:
        break;
    case Stage::Ending:
        if (!rule || !rule->condition)
            return finding.since;
        return std::max(lasted,
                        finding.since + std::max({windowsUntilEnded * registry_.policy().alertWindow,
                                                  std::min(intervalsUntilEnded * entry.intervals.longest(),
                                                           longestWaitForIntervals),
                                                  2 * finding.longestPause}));
    }
    return never;
}

void FindingTracker::schedule(Slot slot, Time now)
{
    const Entry& entry = registry_.entries()[slot];
    Time due = never;
    bool isMuted = false;
    for (const TimedFinding& finding : registry_.entries().extras(slot).findings) {
        due = std::min(due, whenStageEnds(slot, finding));
        if (finding.stage == Stage::Broken && finding.incident == 0) {
            isMuted = registry_.mutes().covers(entry.name(), now);
            due = isMuted ? due : now;
        }
    }
    if (isMuted && due == never)
        waitlist_.waitForUnmute(slot);
    else // a look each window sees the end of the mute too
        waitlist_.set(slot, isMuted ? std::min(due, now + registry_.policy().alertWindow) : due, true);
}

void FindingTracker::addNamesToReview(std::vector<std::string>& names, Time now, size_t most)
{
    const EntryTable& entries = registry_.entries();
    if (scanned_ != noSlot) {
        for (const Slot end = std::min(entries.end(), scanned_ + scannedAtOnce); scanned_ < end; ++scanned_) {
            if (entries[scanned_].isListed() &&
                !(entries.extras(scanned_).findings.empty() && judged(scanned_, now).empty()))
                waitlist_.set(scanned_, now, true);
        }
        scanned_ = scanned_ < entries.end() ? scanned_ : noSlot;
    }
    for (const Slot slot : waitlist_.due(now, most - names.size())) {
        if (entries[slot].isListed())
            names.emplace_back(entries[slot].name());
        else
            waitlist_.set(slot, never, true);
    }
}

} // namespace regwatch
