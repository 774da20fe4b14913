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
    static constexpr std::array kinds{Write,  Write,    Write,   Write,       Write, Read,
                                      Reap,   Withdraw, Request, TakeRequest, Hold,  Release,
                                      Expire, Remove,   Dismiss, Set,         Mute,  Unmute};
    static constexpr std::array<std::string_view, 3> metadata{"", R"({"unit":"C"})", R"({"unit":"K"})"};
    Command command{oneOf(kinds)};
    for (int left = command.kind == Mute ? 1 : random_.bounded(1, 12); left > 0; --left) {
        command.items.push_back(
            {oneOf(names_), oneOf(values_), oneOf(metadata), oneOf(lengths_), random_.bounded(4) == 0});
    }
    return command;
}

} // namespace regwatch::test
