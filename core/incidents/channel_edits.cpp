#include "core/incidents/channel_edits.h"

#include <functional>

namespace regwatch {

namespace {

bool differOnlyInName(const Channel& first, const Channel& second)
{
    Channel renamed = first;
    renamed.name = second.name;
    return renamed == second;
}

bool haveSameName(const Channel& first, const Channel& second)
{
    return first.name == second.name;
}

bool haveSameReceiver(const Channel& first, const Channel& second)
{
    return first.url == second.url && first.to == second.to;
}

bool haveSameNameAndReceiver(const Channel& first, const Channel& second)
{
    return haveSameName(first, second) && haveSameReceiver(first, second);
}

bool shareReceiverAndPattern(const Channel& first, const Channel& second)
{
    const QList<QByteArray>& patterns = first.registers.match;
    return haveSameReceiver(first, second) &&
           (first.registers == second.registers ||
            std::ranges::find_first_of(patterns, second.registers.match) != patterns.end());
}

} // namespace

ChannelEdits editsBetween(const QList<Channel>& earlier, QList<Channel> present)
{
    ChannelEdits edits;
    for (const Channel& channel : earlier) {
        if (!present.removeOne(channel))
            edits[channel.name] = {};
    }
    // The surest sign comes first, so that two channels can swap their names, or their URLs.
    for (const auto isSame : {differOnlyInName, haveSameNameAndReceiver, shareReceiverAndPattern,
                              haveSameName, haveSameReceiver}) {
        for (const Channel& channel : earlier) {
            const auto found = std::ranges::find_if(present, std::bind_front(isSame, channel));
            if (found != present.end() && edits.value(channel.name, channel.name).isEmpty())
                edits[channel.name] = present.takeAt(found - present.begin()).name;
        }
    }
    return edits;
}

} // namespace regwatch
