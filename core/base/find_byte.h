#pragma once

#include <QtEndian>

#include <array>
#include <bit>
#include <cstring>
#include <string_view>

namespace regwatch {

/// The position of the first byte that `matches`, or the text's size. It looks at 16 bytes at a time.
///
/// `matches` is called with one `uchar` or a vector of them, so it joins its comparisons with | and &.
size_t findByte(std::string_view text, auto matches)
{
    using Block = uchar __attribute__((vector_size(16)));
    size_t at = 0;
    for (Block block; at + sizeof block <= text.size(); at += sizeof block) {
        std::memcpy(&block, text.data() + at, sizeof block);
        const auto [low, high] = std::bit_cast<std::array<quint64_le, 2>>(matches(block));
        if (low != 0)
            return at + std::countr_zero(quint64(low)) / 8;
        if (high != 0)
            return at + 8 + std::countr_zero(quint64(high)) / 8;
    }
    while (at < text.size() && !matches(uchar(text[at])))
        ++at;
    return at;
}

bool hasByte(std::string_view text, auto matches)
{
    return findByte(text, matches) < text.size();
}

} // namespace regwatch
