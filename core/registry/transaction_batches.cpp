// One command of a million registers would keep every other client waiting, and a series of commands could be
// cut in half by a crash or a refusal. So such a batch is first staged, part by part, which changes no
// register. One small command then commits it. From there on it cannot be refused, and all that is needed to
// finish it is in the registry, and so in every checkpoint and on every server. Its writes are dated at
// the commit, and give way to later ones, so it does no harm if another server finishes it seconds later.
#include "core/registry/admission.h"
#include "core/registry/transaction.h"

namespace regwatch {
namespace {

std::string partKey(uint64_t batch, uint32_t part)
{
    return "part/" + std::to_string(batch) + '/' + std::to_string(part);
}

} // namespace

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
            encode(outcome_.nextPart, part);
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
