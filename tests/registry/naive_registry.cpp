#include "tests/registry/naive_registry.h"

#include "tests/registry/clocked_registry.h"

#include <set>

namespace regwatch::test {
namespace {

using Register = NaiveRegistry::Register;

void tell(Register& known, EventType type, Cause cause, std::string_view name)
{
    known.events << describeEvent(type, cause, name, known.value);
}

void forgetRequest(Register& known)
{
    known.request.clear();
    known.requestLapses = never;
}

void endHold(Register& known)
{
    known.held.clear();
    known.holdEnds = never;
}

void endHoldIfGone(Register& known, std::string_view name)
{
    if (known.state == Register::Absent && !known.missing && !known.held.empty()) {
        endHold(known);
        tell(known, EventType::Released, Cause::None, name);
    }
}

void expireNow(Register& known, std::string_view name, Cause cause, Time time)
{
    tell(known, EventType::Expired, cause, name);
    known.state = Register::InGrace;
    known.deadline = time;
    known.missing = known.missing || (cause == Cause::Ttl && !known.sliding);
    forgetRequest(known);
}

void put(Register& known, const Command::Item& item)
{
    known.value = item.value;
    known.metadata = item.metadata;
    if (std::exchange(known.state, Register::Active) != Register::Active)
        tell(known, EventType::Created, Cause::None, item.name);
}

} // namespace

void NaiveRegistry::advanceTo(Time now)
{
    now_ = now;
    for (auto& [name, known] : registers) {
        if (known.muteEnds != Time() && known.muteEnds <= now) {
            known.muteEnds = {};
            known.events << describeEvent(EventType::Unmuted, Cause::Timeout, name, {});
        }
        for (const Time time :
             std::set{known.requestLapses, known.holdEnds, known.deadline, known.deadline + grace_}) {
            if (time <= now)
                step(name, known, time);
        }
    }
}

void NaiveRegistry::step(const std::string& name, Register& known, Time time) const
{
    if (known.requestLapses <= time)
        forgetRequest(known);
    if (known.holdEnds <= time) {
        endHold(known);
        tell(known, EventType::Released, Cause::Timeout, name);
    }
    if (known.state == Register::Active && known.deadline <= time)
        expireNow(known, name, Cause::Ttl, time);
    if (known.state == Register::InGrace && known.deadline + grace_ <= time) {
        tell(known, EventType::Removed, Cause::Timeout, name);
        known.state = Register::Absent;
    }
    endHoldIfGone(known, name);
}

std::string NaiveRegistry::apply(Command::Type type, const Command::Item& item)
{
    Register& known = registers[std::string(item.name)];
    const bool active = known.state == Register::Active;
    const bool listed = known.state != Register::Absent || known.missing;
    std::string taken;
    using enum Command::Kind;
    using enum Action::Kind;
    const auto is = [type](Command::Type other) { return type == other; };
    if (is(Write)) {
        put(known, item);
        known.ttl = item.ttl;
        known.deadline = now_ + item.ttl;
        known.sliding = item.sliding;
        known.missing = false;
    } else if (is(Set)) {
        put(known, item);
        known.ttl = item.ttl;
        known.deadline = now_ + item.ttl;
        known.sliding = known.sliding && listed;
        tell(known, EventType::Set, Cause::None, item.name);
    } else if (is(Read) && active && known.sliding) {
        known.deadline = now_ + known.ttl;
    } else if (is(RequestChange) || is(Request) || (is(ReturnRequest) && active && known.request.empty())) {
        if (is(Request))
            known.events << describeEvent(EventType::Requested, Cause::None, item.name, item.value);
        known.request = item.value;
        known.requestLapses = active ? never : now_ + 10s;
    } else if (is(TakeRequest)) {
        taken = known.request;
        forgetRequest(known);
    } else if (is(Hold) && active) {
        known.held = item.value;
        known.holdEnds = now_ + item.length;
        known.events << describeEvent(EventType::Held, Cause::None, item.name, item.value);
    } else if (is(Release) && !known.held.empty()) {
        endHold(known);
        tell(known, EventType::Released, Cause::Operator, item.name);
    } else if (is(Expire) && active) {
        expireNow(known, item.name, Cause::Operator, now_);
    } else if (is(Withdraw) && active) {
        tell(known, EventType::Withdrawn, Cause::None, item.name);
        known.missing = false;
        known.state = Register::Absent;
        forgetRequest(known);
    } else if (is(Withdraw) || is(Dismiss)) {
        if (is(Dismiss) && known.missing)
            tell(known, EventType::Dismissed, Cause::None, item.name);
        known.missing = false;
    } else if (is(Mute)) {
        known.muteEnds = now_ + item.length;
        known.events << describeEvent(EventType::Muted, Cause::None, item.name, {});
    } else if (is(Unmute) && now_ < known.muteEnds) {
        known.muteEnds = {};
        known.events << describeEvent(EventType::Unmuted, Cause::Operator, item.name, {});
    } else if (is(Remove)) {
        if (listed)
            tell(known, EventType::Removed, Cause::Operator, item.name);
        known.state = Register::Absent;
        known.missing = false;
        forgetRequest(known);
    }
    endHoldIfGone(known, item.name);
    return taken;
}

bool NaiveRegistry::isMuted(const std::string& name) const
{
    return std::ranges::any_of(registers, [&](const auto& branch) {
        return now_ < branch.second.muteEnds && (name + '.').starts_with(branch.first + '.');
    });
}

std::string NaiveRegistry::shown(const std::string& name)
{
    const Register& known = registers[name];
    if (known.state != Register::Active)
        return {};
    return (known.held.empty() ? known.value : known.held) + known.metadata;
}

} // namespace regwatch::test
