#include "core/registry/text_pool.h"

#include <QtGlobal>

#include <cstring>
#include <utility>

namespace regwatch {

char* TextPool::allocate(size_t size)
{
    Q_ASSERT(size > 0);
    if (size > longestShort)
        return new char[size];
    if (char*& released = released_[roomFor(size)]) {
        char* const text = released;
        std::memcpy(static_cast<void*>(&released), text, sizeof(char*));
        return text;
    }
    const size_t bytes = roomFor(size);
    if (slabUsed_ + bytes > slabSize) {
        slabs_.push_back(std::make_unique_for_overwrite<char[]>(slabSize));
        slabUsed_ = 0;
    }
    return slabs_.back().get() + std::exchange(slabUsed_, slabUsed_ + bytes);
}

void TextPool::release(char* text, size_t size)
{
    Q_ASSERT((text == nullptr) == (size == 0));
    if (size > longestShort) {
        delete[] text;
    } else if (text) {
        Q_ASSERT(text != released_[roomFor(size)]); // released twice
        std::memcpy(text, static_cast<const void*>(&released_[roomFor(size)]), sizeof(char*));
        released_[roomFor(size)] = text;
    }
}

} // namespace regwatch
