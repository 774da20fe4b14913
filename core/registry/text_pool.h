#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <memory>
#include <vector>

namespace regwatch {

/// Memory for the entries' texts. Most are about 25 bytes, of which malloc would make 48. Short ones are cut
/// from slabs here, with no header, and reused by size; long ones come from the heap.
class TextPool {
public:
    /// `size` must not be zero.
    char* allocate(size_t size);
    /// `size` is the one that it was allocated with.
    void release(char* text, size_t size);

private:
#ifdef __SANITIZE_ADDRESS__
    static constexpr size_t longestShort = 0; // it sees the use of a released text only if that was freed
#else
    static constexpr size_t longestShort = 64;
#endif
    static constexpr size_t slabSize = 524'288;

    /// A released text holds the address of the next of its size. Each size keeps its peak of memory, so
    /// there should be few of them.
    static size_t roomFor(size_t size) { return std::max((size + 3) / 4 * 4, sizeof(char*)); }

    std::vector<std::unique_ptr<char[]>> slabs_;
    size_t slabUsed_ = slabSize;
    std::array<char*, std::max(longestShort, sizeof(char*)) + 1> released_{}; ///< by size
};

} // namespace regwatch
