#include "core/service/heap_trimmer.h"

#include "core/base/limits.h"
#include "core/registry/entry_table.h"

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace regwatch {
namespace {

constexpr size_t burstBytes = 4 * limits::MiB;
constexpr int calmSecondsBeforeTrim = 5;

} // namespace

void HeapTrimmer::count(const Command& command)
{
    for (const Command::Item& item : command.items)
        count(EntryTable::entryOverhead + item.value.size());
}

void HeapTrimmer::tick()
{
    const size_t bytes = std::exchange(thisSecond_, 0);
    busiestSecond_ = std::max(busiestSecond_, bytes);
    calmSeconds_ = busiestSecond_ >= burstBytes && bytes < busiestSecond_ / 2 ? calmSeconds_ + 1 : 0;
    if (calmSeconds_ < calmSecondsBeforeTrim)
        return;
    busiestSecond_ = 0;
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

} // namespace regwatch
