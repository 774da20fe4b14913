#include "core/registry/admission.h"

#include "core/base/limits.h"
#include "core/registry/metadata_pool.h"

#include <algorithm>
#include <utility>

#include <boost/unordered/unordered_flat_set.hpp>

namespace regwatch {

Growth growthOf(const Registry& registry, const Command& command)
{
    const EntryTable& entries = registry.entries();
    const bool setsContent = command.writesContent() || command.is(Command::Kind::Renew);
    qint64 growth = 0;
    qint64 revived = 0;
    boost::unordered_flat_set<std::string_view, TextHash> names;
    boost::unordered_flat_set<std::string_view, TextHash> newMetadata;
    for (size_t index = command.items.size(); index-- > 0;) {
        const Command::Item& item = command.items[index];
        if (!names.insert(item.name).second || (command.is(Command::Kind::Renew) && item.value.empty()))
            continue;
        const Slot slot = entries.find(item.name);
        if (slot != noSlot && entries[slot].isListed() && entries[slot].state != State::Active)
            revived += qint64(entries.bytesOf(slot));
        if (setsContent && !item.keepMetadata) {
            const qint64 more = entries.metadataGrowth(slot, item.metadata);
            growth += more <= 0 || newMetadata.insert(item.metadata).second ? more : 0;
        }
        if (slot == noSlot) {
            if (command.mayAddEntries())
                growth += qint64(EntryTable::entryOverhead + item.name.size() + item.value.size() +
                                 Extras::bytesOfDevice(item.device));
        } else if (command.is(Action::Kind::Hold)) {
            const std::string_view held =
                item.value.empty() ? entries.shownValue(slot, registry.time()) : item.value;
            growth += std::ssize(held) - std::ssize(entries.extras(slot).held);
        } else if (!command.is(Action::Kind::Expect)) {
            const std::string_view old = setsContent ? entries[slot].value() : entries.extras(slot).request;
            growth += std::ssize(item.value) - std::ssize(old);
        }
    }
    return {growth, revived};
}

std::optional<Error> refusalOf(const Registry& registry, Growth growth)
{
    const uint64_t maxBytes = registry.policy().maxBytes;
    const qint64 needed = qint64(registry.storedBytes() + registry.reservedBytes()) + growth.bytes -
                          std::max<qint64>(qint64(registry.expiredBytes()) - growth.revived, 0);
    if (growth.bytes <= 0 || std::cmp_less_equal(needed, maxBytes))
        return std::nullopt;
    return Error(
        Message::tr("the stored data would exceed its limit of %1 bytes (--max-memory)").arg(maxBytes),
        Error::Kind::Full);
}

std::optional<Error> refusalOf(const Registry& registry, const Command& command)
{
    const EntryTable& entries = registry.entries();
    const uint64_t version = registry.configuration().version;
    if (command.is(Command::Kind::Configure)
            ? TaggedReader::read<Configuration>(command.items.at(0).value).version != version + 1
            : command.configurationVersion != 0 && command.configurationVersion != version)
        return Error(Message::tr("somebody else has changed the configuration meanwhile"),
                     Error::Kind::Conflict);
    if (command.is(Action::Kind::Mute)) {
        const Mutes::Ends& mutes = registry.mutes().ends();
        const auto added = std::ranges::count_if(
            command.items, [&](const Command::Item& item) { return !mutes.contains(item.name); });
        if (mutes.size() + added > Mutes::limit)
            return Error(
                Message::tr("there can be at most %1 mutes; mute a whole branch instead").arg(Mutes::limit),
                Error::Kind::Full);
    }
    if (command.isAdmitted ||
        (!command.mayAddEntries() && !command.is(Action::Kind::Hold) && !command.is(Command::Kind::Renew)))
        return std::nullopt;

    size_t mostGrowth = 0;
    for (const Command::Item& item : command.items) {
        const Slot slot = item.keepMetadata ? entries.find(item.name) : noSlot;
        const size_t metadataSize =
            slot == noSlot ? item.metadata.size() : entries.metadata(entries[slot]).size();
        if (item.value.size() + metadataSize > limits::registerBytes) {
            return Error(Message::tr("register \"%1\": its value and metadata are larger than 1 MiB")
                             .arg(excerpt(item.name)),
                         Error::Kind::TooLarge);
        }
        mostGrowth += item.name.size() + item.value.size() + metadataSize + EntryTable::entryOverhead +
                      MetadataPool::overhead + Extras::bytesOfDevice(item.device);
    }
    if (!command.is(Action::Kind::Hold) &&
        registry.storedBytes() + registry.reservedBytes() + mostGrowth <= registry.policy().maxBytes)
        return std::nullopt;
    return refusalOf(registry, growthOf(registry, command));
}

} // namespace regwatch
