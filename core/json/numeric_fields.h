#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace regwatch {

struct NumericField {
    /// The keys that lead to it, with dots between them: `motor.temp`. A key that is empty or has a dot, a
    /// quote or a backslash stands in quotes. Empty if the value itself is the number.
    std::string path;
    double number = 0; ///< 1 or 0 for a boolean, and an infinity past the range of a double
};

/// The numbers and booleans in a valid JSON value, but for those in arrays, each path once. At most 256, with
/// paths of at most 256 bytes.
std::vector<NumericField> numericFields(std::string_view json);

} // namespace regwatch
