#include "core/config/replies.h"

#include "core/protocol/fields.h"

namespace regwatch {

template <>
struct Schema<config::Applied> {
    static void fields(auto& field, auto& applied)
    {
        field("version", applied.version);
        field("new", applied.isNew);
        field("added", applied.added);
        field("changed", applied.changed);
        field("removed", applied.removed);
        field("lacking_secrets", applied.lackingSecrets);
    }
};

template <>
struct Schema<config::TestResult> {
    static void fields(auto& field, auto& result)
    {
        field("delivered", result.delivered);
        field("answer", result.answer);
    }
};

QByteArray config::decodeShown(std::string_view toml)
{
    if (toml.find("\nversion = ") == std::string_view::npos)
        throw Error(Message::tr("the reply has no \"%1\"").arg("version"));
    return toBytes(toml);
}

std::string config::encodeApplied(const Applied& applied)
{
    return encodeFields(applied);
}

config::Applied config::decodeApplied(std::string_view json)
{
    return decodeFields<Applied>(json, "added");
}

std::string config::encodeTestResult(const TestResult& result)
{
    return encodeFields(result);
}

config::TestResult config::decodeTestResult(std::string_view json)
{
    return decodeFields<TestResult>(json, "delivered");
}

} // namespace regwatch
