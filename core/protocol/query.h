#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace regwatch {

/// A form-encoded query, decoded once. QUrlQuery will not do: it leaves "+" and malformed escapes as they
/// are.
class Query {
public:
    /// Throws an Error for a malformed escape.
    explicit Query(std::string_view encoded);

    /// The last value of a parameter. Keys match in any letter case.
    std::optional<std::string_view> value(std::string_view key) const;
    /// Every value of a parameter, split at commas, without empty parts or surrounding spaces.
    std::vector<std::string> list(std::string_view key) const;
    /// The checked names of "name" and "names", sorted, each once.
    std::vector<std::string> names() const;

private:
    std::vector<std::pair<std::string, std::string>> parameters_;
};

/// Throws an Error if a "%" is not followed by two hexadecimal digits.
void checkEscapes(std::string_view encoded);

/// Appends key=value to a query, after an "&" if it is not the first.
void appendParameter(std::string& query, std::string_view key, std::string_view value);

} // namespace regwatch
