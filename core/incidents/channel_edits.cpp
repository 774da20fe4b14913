#include "core/incidents/channel_edits.h"

#include <functional>

namespace regwatch {

namespace {

constexpr int greatestLikeness = 15;

/// How sure it is that the second is the first, edited; zero if it is not. Each sign outweighs all below it,
/// so that two channels can swap their names or their URLs, also along with other changes.
int likeness(const Channel& first, const Channel& second)
{
    const bool keepsName = first.name == second.name;
    const bool keepsReceiver = first.url == second.url && first.to == second.to;
    if (!keepsName && !keepsReceiver)
        return 0;
    Channel renamed = first;
    renamed.name = second.name;
    const QList<QByteArray>& before = first.registers.match;
    const QList<QByteArray>& after = second.registers.match;
    const bool keepsPattern = before == after || std::ranges::find_first_of(before, after) != before.end();
    return 8 * int(renamed == second) + 4 * int(keepsPattern) + 2 * int(keepsReceiver) + int(keepsName);
}

} // namespace

ChannelEdits editsBetween(const QList<Channel>& earlier, QList<Channel> present)
{
    ChannelEdits edits;
    for (const Channel& channel : earlier) {
        if (!present.removeOne(channel))
            edits[channel.name] = {};
    }
    for (int wanted = greatestLikeness; wanted > 0; --wanted) {
        for (const Channel& channel : earlier) {
            const auto found = std::ranges::find(present, wanted, std::bind_front(likeness, channel));
            if (found != present.end() && edits.value(channel.name, channel.name).isEmpty())
                edits[channel.name] = present.takeAt(found - present.begin()).name;
        }
    }
    return edits;
}

} // namespace regwatch
