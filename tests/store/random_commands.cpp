#include "tests/store/random_commands.h"

#include <array>

namespace regwatch::test {

RandomCommands::RandomCommands(int seed, int nameCount, std::vector<Duration> lengths)
    : random_(seed), lengths_(std::move(lengths))
{
    for (int index = 0; index < nameCount; ++index)
        names_.push_back("site.sensor" + std::to_string(index));
}

Command RandomCommands::next()
{
    using enum Command::Kind;
    using enum Action::Kind;
    static constexpr auto kinds = std::to_array<Command::Type>(
        {Write, Write, Write, Write, Write, Read, Reap, Withdraw, RequestChange, TakeRequest, Hold, Release,
         Expire, Remove, Dismiss, Set, Mute, Unmute});
    static constexpr std::array<std::string_view, 3> metadata{"", R"({"unit":"C"})", R"({"unit":"K"})"};
    Command command{oneOf(kinds)};
    for (int left = command.is(Mute) ? 1 : random_.bounded(1, 12); left > 0; --left) {
        command.items.push_back(
            {oneOf(names_), oneOf(values_), oneOf(metadata), {}, random_.bounded(4) == 0});
        (command.writesContent() ? command.items.back().ttl : command.items.back().length) = oneOf(lengths_);
    }
    return command;
}

} // namespace regwatch::test
