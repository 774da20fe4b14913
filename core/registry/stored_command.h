#pragma once

#include "core/registry/stored_policy.h"

namespace regwatch {

template <>
struct Stored<Command::Item> {
    static void fields(auto& field, auto& item)
    {
        field(1, item.name);
        field(2, item.value);
        field(3, item.metadata);
        field(4, item.ttl);
        field(5, item.sliding);
        field(6, item.keepMetadata);
        field(7, item.length);
        field(8, item.failed);
        field(9, item.device);
        field(10, item.hasOperatorsValue);
    }
};

template <>
struct Stored<Command> {
    static void fields(auto& field, auto& command)
    {
        // Even numbers are kinds of command, and odd ones kinds of action.
        unsigned type = 2 * std::visit([](auto kind) { return unsigned(kind); }, command.type) +
                        unsigned(command.type.index());
        field(1, type);
        if constexpr (std::is_same_v<decltype(field), TaggedReader&>)
            command.type = type % 2 == 0 ? Command::Type(Command::Kind(type / 2)) : Action::Kind(type / 2);
        field(2, command.items);
        if (command.is(Command::Kind::Resume))
            field(3, command.policy);
        field(4, command.afterDowntime);
        field(5, command.by);
        field(6, command.note);
        field(7, command.trouble);
        field(8, command.since);
        field(9, command.batch);
        field(10, command.part);
        field(11, command.configurationVersion);
    }
};

} // namespace regwatch
