#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace regwatch {

/// Names a field of a JSON object as people type it: `battery`, `motor.temp`, or `"motor.temp"` for a key
/// that has a dot. Letter case counts only between keys that differ in nothing else.
class FieldPath {
public:
    /// An empty path is the whole value.
    explicit FieldPath(std::string_view typed = {});

    const std::string& text() const { return text_; }
    /// The field's JSON, or empty if there is none. `json` must be valid, with no space between its tokens.
    std::string_view find(std::string_view json) const { return keys_.empty() ? json : find(json, 0); }

private:
    std::string_view find(std::string_view json, size_t depth) const;

    std::string text_;
    std::vector<std::string> keys_;
};

} // namespace regwatch
