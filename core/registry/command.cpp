#include "core/registry/command.h"

#include "core/registry/stored_command.h"

namespace regwatch {
namespace {

bool isKnown(Action::Kind kind)
{
    return std::ranges::count(actionSpecs, kind, &ActionSpec::kind) > 0;
}

bool isKnown(Command::Kind kind)
{
    return kind < Command::Kind::Count;
}

} // namespace

void encode(std::string& out, const Command& command)
{
    TaggedWriter(out).writeSized(command);
}

Command decodeCommand(ByteReader& in)
{
    return decodeCommand(in.text());
}

Command decodeCommand(std::string_view fields)
{
    auto command = TaggedReader::read<Command>(fields);
    // To pass over it would give this server another state than the one that wrote it.
    if (!std::visit([](auto kind) { return isKnown(kind); }, command.type))
        throw Error(Message::tr("a newer regwatch has written to the store; upgrade this one"),
                    Error::Kind::Damaged);
    return command;
}

} // namespace regwatch
