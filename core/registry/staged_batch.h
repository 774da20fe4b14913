#pragma once

#include "core/base/tagged.h"

namespace regwatch {

/// How a command would change the memory that counts against the limit.
struct Growth {
    qint64 bytes = 0;
    qint64 revived = 0; ///< the bytes of the expired registers that it names, which cannot give way to it
};

/// A batch on its way into the registry. This and each of its parts is a document.
struct StagedBatch {
    static constexpr std::string_view keyPrefix = "batch/";

    uint32_t parts = 0;
    uint32_t applied = 0;
    bool committed = false;
    Growth growth; ///< of the parts that are not applied yet
    Time touched;  ///< by the last command that was about it
    Time committedAt;
};

template <>
struct Stored<StagedBatch> {
    static void fields(auto& field, auto& batch)
    {
        field(1, batch.parts);
        field(2, batch.applied);
        field(3, batch.committed);
        field(4, batch.growth.bytes);
        field(5, batch.growth.revived);
        field(6, batch.touched);
        field(7, batch.committedAt);
    }
};

} // namespace regwatch
