#include "core/json/numeric_fields.h"

#include "core/base/error.h"
#include "core/json/json_reader.h"

#include <algorithm>

namespace regwatch {
namespace {

constexpr size_t mostNumericFields = 256;
constexpr size_t longestFieldPath = 256;

void appendKey(std::string& path, std::string_view key)
{
    if (!path.empty())
        path += '.';
    if (!key.empty() && key.find_first_of(".\"\\") == std::string_view::npos) {
        path += key;
        return;
    }
    path += '"';
    for (const char c : key)
        path.append(c == '"' || c == '\\' ? 1 : 0, '\\') += c;
    path += '"';
}

void addIfNumeric(std::vector<NumericField>& fields, const std::string& path, std::string_view json)
{
    const JsonType type = typeOf(json);
    if (type != JsonType::Number && type != JsonType::Boolean)
        return;
    const double number = type == JsonType::Boolean ? json == "true" : numberOf(json);
    if (const auto repeated = std::ranges::find(fields, path, &NumericField::path); repeated != fields.end())
        repeated->number = number;
    else
        fields.push_back({path, number});
}

void collectFields(std::vector<NumericField>& fields, std::string& path, JsonReader& reader)
{
    reader.object([&, length = path.size()](std::string_view key) {
        appendKey(path, key);
        if (path.size() > longestFieldPath || fields.size() == mostNumericFields)
            reader.skip();
        else if (reader.peek() == JsonType::Object)
            collectFields(fields, path, reader);
        else
            addIfNumeric(fields, path, reader.raw());
        path.resize(length);
    });
}

} // namespace

std::vector<NumericField> numericFields(std::string_view json)
{
    std::vector<NumericField> fields;
    std::string path;
    if (typeOf(json) != JsonType::Object) {
        addIfNumeric(fields, path, json);
        return fields;
    }
    try {
        fields.reserve(8);
        JsonReader reader(json);
        collectFields(fields, path, reader);
    } catch (const Error&) {
        return fields; // a key that is no valid text: what came before it is still of use
    }
    return fields;
}

} // namespace regwatch
