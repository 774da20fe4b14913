#pragma once

#include "core/base/bytes.h"
#include "core/registry/command.h"

// The commands of one log segment, each with its time.
//
// A device repeats its name, metadata and TTL with each write, and on an SD card every byte counts. So writer
// and reader keep the same table of recent texts, and a text that is in the table takes two bytes.
namespace regwatch {

class LogEncoder {
public:
    LogEncoder();
    void append(std::string& out, const Command& command, Moment at);

private:
    struct Recent {
        uint32_t start = 0; ///< in `texts_`
        uint16_t size = 0;
        uint16_t hash = 0; ///< some bits of it, to spare most comparisons; zero if there is no text
    };

    /// Writes `text_`, or where the table has it.
    void appendRepeatable(std::string& out);

    std::vector<Recent> recent_;
    /// In the order in which they came, and will come again, which suits the CPU's caches.
    std::string texts_;
    std::string text_; ///< the one that is being written
    Moment previous_;
};

class LogDecoder {
public:
    LogDecoder();
    /// Throws an Error for damaged data. All data so far must still be there: the command points into it.
    std::pair<Command, Moment> read(ByteReader& in);

private:
    std::string_view readRepeatable(ByteReader& in);

    std::vector<std::string_view> recent_;
    Moment previous_;
};

} // namespace regwatch
