#pragma once

#include "core/base/text.h"
#include "core/registry/command.h"

#include <unordered_set>

namespace regwatch::mqtt {

/// Commands in the order in which they are to be submitted, with the texts that they point to.
class CommandList {
public:
    /// The view lasts as long as the list.
    std::string_view keep(const QByteArray& text) { return view(texts_.emplace_back(text)); }

    /// Joins the last command if it can. A name is in a command only once, or its first value would be lost.
    void add(Command::Type type, const Command::Item& item, Time since = {})
    {
        constexpr size_t mostItems = 2000;
        if (commands_.empty() || !commands_.back().is(type) || commands_.back().since != since ||
            names_.size() == mostItems || !names_.insert(item.name).second) {
            commands_.push_back({.type = type, .since = since});
            names_ = {item.name};
        }
        commands_.back().items.push_back(item);
    }

    const std::vector<Command>& commands() const { return commands_; }

private:
    std::vector<Command> commands_;
    std::vector<QByteArray> texts_;
    std::unordered_set<std::string_view, TextHash> names_; ///< of the last command
};

} // namespace regwatch::mqtt
