// One command of a million registers would keep every other client waiting, and a series of commands could be
// cut in half by a crash or a refusal. So such a batch is first staged, part by part, which changes no
// register. One small command then commits it. From there on it cannot be refused, and all that is needed to
// finish it is in the registry, and so in every checkpoint and on every server. It counts from the commit,
// and gives way to what has come later, so it does no harm if another server finishes it seconds after that.
#include "core/registry/admission.h"
#include "core/registry/transaction.h"

#include <ranges>

namespace regwatch {
namespace {

std::string partKey(uint64_t batch, uint32_t part)
{
    return "part/" + std::to_string(batch) + '/' + std::to_string(part);
}

/// Before the name of a register, in the key of the command that has overtaken the batch for it.
std::string overtakenPrefix(uint64_t batch)
{
    return "overtaken/" + std::to_string(batch) + '/';
}

/// Leaves out what was ended since the commit. What was set since is still refreshed, but stays as it was
/// set.
void giveWay(Command& part, const std::vector<std::pair<std::string_view, std::string_view>>& overtaken)
{
    if (overtaken.empty())
        return;
    const std::unordered_map<std::string_view, std::string_view> byName(overtaken.begin(), overtaken.end());
    for (Command::Item item : std::exchange(part.items, {})) {
        if (const auto found = byName.find(item.name); found != byName.end()) {
            ByteReader in(found->second);
            const Command later = decodeCommand(in);
            if (!later.is(Action::Kind::Set) || !part.is(Command::Kind::Write))
                continue;
            const Command::Item& set = later.items.at(0);
            item.value = set.value;
            item.hasOperatorsValue = true;
            item.ttl = set.ttl > 0s ? set.ttl : item.ttl;
            item.metadata = set.keepMetadata ? item.metadata : set.metadata;
            item.keepMetadata = item.keepMetadata && set.keepMetadata;
        }
        part.items.push_back(item);
    }
}

} // namespace

/// A device's later write shows in its entry's time. These commands do not, and may leave no entry at all.
void Transaction::overtakeBatches()
{
    if (!command_.is(Command::Kind::Withdraw) && !command_.is(Action::Kind::Set) &&
        !command_.is(Action::Kind::Expire) && !command_.is(Action::Kind::Remove))
        return;
    for (const auto& [id, batch] : registry_.batches_) {
        if (!batch.committed || (command_.isAdmitted && command_.since <= batch.committedAt))
            continue;
        for (const Item& item : command_.items) {
            std::string stored;
            encode(stored, {command_.type, {item}});
            registry_.putDocument(overtakenPrefix(id).append(item.name), stored);
        }
    }
}

void Transaction::advanceBatch()
{
    using enum Command::Kind;
    const auto known = registry_.batches_.find(command_.batch);
    StagedBatch batch = known == registry_.batches_.end() ? StagedBatch() : known->second;
    if (command_.is(ContinueBatch)) {
        if (batch.committed) {
            ByteReader stored(registry_.document(partKey(command_.batch, batch.applied)));
            Command part = decodeCommand(stored);
            part.since = batch.committedAt;
            const std::string prefix = overtakenPrefix(command_.batch);
            const auto overtaken = registry_.documents(prefix);
            giveWay(part, overtaken);
            encode(outcome_.nextPart, part);
            if (batch.applied + 1 == batch.parts) {
                const auto names = overtaken | std::views::keys; // which the first change makes invalid
                for (const std::string& name : std::vector<std::string>(names.begin(), names.end()))
                    registry_.putDocument(prefix + name, {});
            }
            registry_.putDocument(partKey(command_.batch, batch.applied), {});
            batch.growth.bytes -= batch.growth.bytes / (batch.parts - batch.applied++);
        }
    } else if (batch.committed) {
        return;
    } else if (!command_.is(DropBatch) && command_.part != batch.parts) {
        outcome_.refusal =
            Error(Message::tr("the batch was interrupted, and nothing of it is kept; try again"),
                  Error::Kind::Unavailable);
    } else if (command_.is(StagePart)) {
        ByteReader part(command_.items.at(0).value);
        registry_.putDocument(partKey(command_.batch, batch.parts++), part.rest());
        const Growth growth = growthOf(registry_, decodeCommand(part));
        batch.growth = {batch.growth.bytes + growth.bytes, batch.growth.revived + growth.revived};
    } else if (command_.is(CommitBatch)) {
        outcome_.refusal = refusalOf(registry_, batch.growth);
        batch.committed = !outcome_.refusal;
        batch.committedAt = now_.time;
    }

    if (outcome_.refusal || command_.is(DropBatch)) {
        while (batch.parts > 0)
            registry_.putDocument(partKey(command_.batch, --batch.parts), {});
    }
    batch.touched = now_.time;
    registry_.putDocument(std::string(StagedBatch::keyPrefix) + std::to_string(command_.batch),
                          batch.applied == batch.parts ? std::string() : toStored(batch));
}

} // namespace regwatch
