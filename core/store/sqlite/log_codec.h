#pragma once

#include "core/registry/command.h"
#include "core/store/sqlite/repeated_texts.h"

// The commands of one log segment, each with its time.
namespace regwatch {

class LogEncoder {
public:
    void append(std::string& out, const Command& command, Moment at);

private:
    RepeatedTextWriter commands_; ///< without their items
    RepeatedTextWriter items_;    ///< without their values
    std::string fields_;
    Moment previous_;
};

class LogDecoder {
public:
    /// Throws an Error for damaged data. All data so far must still be there: the command points into it.
    std::pair<Command, Moment> read(ByteReader& in);

private:
    RepeatedTextReader commands_;
    RepeatedTextReader items_;
    Moment previous_;
};

} // namespace regwatch
