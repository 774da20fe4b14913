#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace regwatch {

/// A form-encoded query, decoded once. QUrlQuery will not do: it leaves "+" as it is.
class Query {
public:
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

/// A key or a value of a form. A percent sign that begins no escape, as in "unit=%", stands for itself.
std::string formDecoded(std::string_view encoded);

/// Throws an Error if a "%" is not followed by two hexadecimal digits.
void checkEscapes(std::string_view encoded);

/// Appends key=value to a query, after an "&" if it is not the first.
void appendParameter(std::string& query, std::string_view key, std::string_view value);

} // namespace regwatch
