#pragma once

#include "core/base/result.h"

#include <string>

namespace regwatch {
class Source;
}

namespace regwatch::ui {

struct CsvPart {
    std::function<void(std::string&)> append; ///< makes the text, on another thread
    qsizetype rows = 0;
    int percent = 0; ///< of the whole that is done with this part
    bool isLast = false;
    QString caveat; ///< why the part may lack something
};

/// Each call fetches the next part of a CSV file.
using CsvParts = std::function<void(Source* source, QObject* context, const Then<CsvPart>& then)>;

} // namespace regwatch::ui
