#include "core/text/field_path.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/json/json_reader.h"

namespace regwatch {

FieldPath::FieldPath(std::string_view typed) : text_(typed), keys_(typed.empty() ? 0 : 1)
{
    bool inQuotes = false;
    for (size_t at = 0; at < typed.size(); ++at) {
        if (typed[at] == '"')
            inQuotes = !inQuotes;
        else if (typed[at] == '.' && !inQuotes)
            keys_.emplace_back();
        else
            keys_.back() += typed[at] == '\\' && at + 1 < typed.size() ? typed[++at] : typed[at];
    }
}

std::string_view FieldPath::find(std::string_view json, size_t depth) const
{
    if (depth == keys_.size())
        return json;
    if (!json.starts_with('{'))
        return {};

    std::string_view exact;
    std::string_view similar; // in another letter case, or typed without the quotes that its dots need
    try {
        JsonReader reader(json);
        reader.object([&](std::string_view key) {
            if (key == keys_[depth])
                exact = find(reader.raw(), depth + 1);
            else if (equalsIgnoringCase(key, keys_[depth]))
                similar = find(reader.raw(), depth + 1);
            else if (depth == 0 && equalsIgnoringCase(key, text_))
                similar = reader.raw();
            else
                reader.skip();
        });
    } catch (const Error&) { // a key that is no valid text
        return exact;
    }
    return exact.empty() ? similar : exact;
}

} // namespace regwatch
