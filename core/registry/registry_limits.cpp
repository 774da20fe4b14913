#include "core/base/limits.h"
#include "core/registry/metadata_pool.h"
#include "core/registry/registry.h"

#include <algorithm>

#include <boost/unordered/unordered_flat_set.hpp>

namespace regwatch {

std::optional<Error> Registry::refusalOf(const Command& command) const
{
    if (command.kind == Command::Kind::Mute) {
        const auto running = std::ranges::count_if(
            mutes_.ends(), [this](const auto& mute) { return now_.time < mute.second; });
        const auto added = std::ranges::count_if(command.items, [this](const Item& item) {
            const auto mute = mutes_.ends().find(item.name);
            return mute == mutes_.ends().end() || mute->second <= now_.time;
        });
        if (size_t(running + added) > Mutes::limit)
            return Error(
                Message::tr("there can be at most %1 mutes; mute a whole branch instead").arg(Mutes::limit),
                Error::Kind::Full);
    }
    if (!command.mayAddEntries() && command.kind != Command::Kind::Hold)
        return std::nullopt;

    size_t mostGrowth = 0;
    for (const Item& item : command.items) {
        const Slot slot = item.keepMetadata ? entries_.find(item.name) : noSlot;
        const size_t metadataSize =
            slot == noSlot ? item.metadata.size() : entries_.metadata(entries_[slot]).size();
        if (item.value.size() + metadataSize > limits::registerBytes) {
            return Error(Message::tr("register \"%1\": its value and metadata are larger than 1 MiB")
                             .arg(excerpt(item.name)),
                         Error::Kind::TooLarge);
        }
        mostGrowth += item.name.size() + item.value.size() + metadataSize + EntryTable::entryOverhead +
                      MetadataPool::overhead;
    }
    if (command.kind != Command::Kind::Hold && entries_.bytes() + mostGrowth <= policy_.maxBytes)
        return std::nullopt;
    const qint64 growth = growthOf(command);
    if (growth <= 0 || entries_.bytes() + growth <= policy_.maxBytes)
        return std::nullopt;
    return Error(Message::tr("the stored data would exceed its limit of %1 bytes (--max-memory)")
                     .arg(policy_.maxBytes),
                 Error::Kind::Full);
}

qint64 Registry::growthOf(const Command& command) const
{
    qint64 growth = 0;
    boost::unordered_flat_set<std::string_view, TextHash> names;
    boost::unordered_flat_set<std::string_view, TextHash> newMetadata;
    for (size_t index = command.items.size(); index-- > 0;) {
        const Item& item = command.items[index];
        if (!names.insert(item.name).second)
            continue;
        const Slot slot = entries_.find(item.name);
        if (command.writesContent() && !item.keepMetadata) {
            const qint64 more = entries_.metadataGrowth(slot, item.metadata);
            growth += more <= 0 || newMetadata.insert(item.metadata).second ? more : 0;
        }
        if (slot == noSlot) {
            if (command.mayAddEntries())
                growth += qint64(EntryTable::entryOverhead + item.name.size() + item.value.size());
        } else if (command.kind == Command::Kind::Hold) {
            const std::string_view held =
                item.value.empty() ? entries_.shownValue(slot, now_.time) : item.value;
            growth += std::ssize(held) - std::ssize(entries_.extras(slot).held);
        } else {
            const std::string_view old =
                command.writesContent() ? entries_[slot].value() : entries_.extras(slot).request;
            growth += std::ssize(item.value) - std::ssize(old);
        }
    }
    return growth;
}

} // namespace regwatch
