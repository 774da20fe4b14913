#pragma once

#include "core/base/bytes.h"

#include <vector>

// A device repeats its name, metadata and TTL with each write, and on an SD card every byte counts. So a log
// segment numbers its texts as they first appear, and then refers to them by number.
//
// Zero stands in front of a new text. Any other number is the signed step from the text that was used last,
// plus one. Devices mostly write in the same order again, and a text then takes one byte.
namespace regwatch {

class RepeatedTextWriter {
public:
    void append(std::string& out, std::string_view text);

private:
    bool has(uint64_t number, std::string_view text) const;

    // The texts that are remembered, in the order in which they came and will come again.
    std::string texts_;
    std::vector<uint32_t> starts_{0};                               ///< in `texts_`, with its end at the end
    uint64_t forgotten_ = 0;                                        ///< the number of the first
    std::vector<uint16_t> byHash_ = std::vector<uint16_t>(1 << 16); ///< places in `starts_`, perhaps outdated
    uint64_t last_ = 0;
};

class RepeatedTextReader {
public:
    /// Throws an Error for damaged data. All data so far must still be there: the text points into it.
    std::string_view read(ByteReader& in);

private:
    std::vector<std::string_view> texts_;
    uint64_t last_ = 0;
};

} // namespace regwatch
