#pragma once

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
    static constexpr size_t grain = sizeof(char*);
    static constexpr size_t longestShort = 64;
    static constexpr size_t slabSize = 32'768;

    static size_t grainsOf(size_t size) { return (size + grain - 1) / grain; }

    std::vector<std::unique_ptr<char[]>> slabs_;
    size_t slabUsed_ = slabSize;
    std::array<char*, longestShort / grain + 1>
        released_{}; ///< by grains; each starts with the next's address
};

} // namespace regwatch
