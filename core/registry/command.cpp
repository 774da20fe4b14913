#include "core/registry/command.h"

#include "core/base/bytes.h"

namespace regwatch {

namespace {

/// By their stored numbers.
constexpr auto storedTypes = [] {
    using enum Command::Kind;
    using enum Action::Kind;
    return std::to_array<Command::Type>({Resume, Reap, Write, Read, Withdraw, RequestChange, TakeRequest,
                                         ReturnRequest, Set, Request, Hold, Release, Expire, Remove, Dismiss,
                                         Mute, Unmute, Announce, Note});
}();

} // namespace

void encode(ByteWriter& out, const Policy& policy)
{
    out.duration(policy.grace);
    out.duration(policy.flapWindow);
    out.number(policy.maxBytes);
    out.number(policy.maxMissing);
}

Policy decodePolicy(ByteReader& in)
{
    return {in.duration(), in.duration(), in.number(), in.number()};
}

void encode(ByteWriter& out, const Command& command)
{
    out.number(std::ranges::find(storedTypes, command.type) - storedTypes.begin());
    if (command.is(Command::Kind::Resume)) {
        encode(out, command.policy);
        out.number(command.afterDowntime);
    }
    out.number(command.items.size());
    for (const Command::Item& item : command.items) {
        out.text(item.name);
        out.text(item.value);
        out.text(item.metadata);
        out.duration(command.writesContent() ? item.ttl : item.length);
        out.number(unsigned(item.sliding) | unsigned(item.keepMetadata) << 1 | unsigned(item.condition) << 2);
    }
}

Command decodeCommand(ByteReader& in)
{
    Command command{storedTypes.at(in.choice(storedTypes.size() - 1))};
    if (command.is(Command::Kind::Resume)) {
        command.policy = decodePolicy(in);
        command.afterDowntime = in.number() != 0;
    }
    const uint64_t count = in.number();
    command.items.reserve(std::min<uint64_t>(count, 1024));
    for (uint64_t i = 0; i < count; ++i) {
        Command::Item item{in.text(), in.text(), in.text()};
        (command.writesContent() ? item.ttl : item.length) = in.duration();
        const uint64_t flags = in.number();
        if (flags >> 2 > uint64_t(Condition::Flapping))
            ByteReader::fail();
        item.sliding = (flags & 1) != 0;
        item.keepMetadata = (flags & 2) != 0;
        item.condition = Condition(flags >> 2);
        command.items.push_back(item);
    }
    return command;
}

} // namespace regwatch
