#include "core/service/headroom.h"

#include "core/base/limits.h"
#include "core/registry/admission.h"

#include <cstdlib>

#include <malloc.h>
#include <sys/resource.h>

namespace regwatch {
namespace {

constexpr size_t keptFree = 32 * limits::MiB;
constexpr size_t grantedAtOnce = 4 * limits::MiB;
// Generous estimates: a text is copied into the store's log, the entry, its event and the feed.
constexpr size_t copiesOfText = 4;
constexpr size_t workPerItem = 768;
constexpr size_t doublingPerEntry = 48; // any new entry may be the one that doubles the indexes

/// What must stay free for committed batches, growing indexes and everything that is not a command.
size_t neededByOthers(const Registry& registry)
{
    return keptFree + copiesOfText * registry.reservedBytes() + doublingPerEntry * registry.entries().end();
}

} // namespace

bool Headroom::allows(const Command& command, const Registry& registry)
{
    const auto batch = command.is(Command::Kind::CommitBatch) ? registry.batches().find(command.batch)
                                                              : registry.batches().end();
    const bool commits = batch != registry.batches().end();
    if (!command.addsData() && !command.is(Action::Kind::Hold) && !commits)
        return true;

    size_t needed = 0;
    for (const Command::Item& item : command.items)
        needed += workPerItem + copiesOfText * (item.name.size() + item.value.size() + item.metadata.size());
    if (commits) {
        const Growth& growth = batch->second.growth;
        needed = copiesOfText * size_t(std::max<qint64>(growth.bytes + growth.revived, 0));
    }
    if (needed <= granted_) {
        granted_ -= needed;
        return true;
    }
    granted_ = canAllocate(needed + grantedAtOnce + neededByOthers(registry)) ? grantedAtOnce : 0;
    // Refreshes go on, or a shortage would end every register.
    return granted_ > 0 || (command.is(Command::Kind::Write) && growthOf(registry, command).bytes <= 0 &&
                            canAllocate(needed));
}

/// The memory is never touched, so this costs two system calls whatever the size.
bool Headroom::canAllocate(size_t bytes)
{
    void* volatile block = std::malloc(bytes);
    const bool succeeded = block != nullptr;
    std::free(block);
    return succeeded;
}

bool Headroom::hasRoomFor(size_t bytes)
{
    return canAllocate(bytes + keptFree);
}

bool Headroom::isLow(const Registry& registry)
{
    return !hasRoomFor(neededByOthers(registry));
}

void Headroom::prepareProcess()
{
#ifdef __GLIBC__
    if (rlimit limit{}; getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY)
        mallopt(M_ARENA_MAX, 1);
#endif
}

} // namespace regwatch
