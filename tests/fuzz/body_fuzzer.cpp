#include "core/base/text.h"
#include "core/json/json_reader.h"
#include "core/protocol/actions.h"
#include "core/server/device_body.h"
#include "tests/fuzz/fuzzer.h"

namespace regwatch::fuzz {
namespace {

/// Values are copied into other clients' replies as they are, so one that is not JSON would break those.
void checkStorable(std::string_view json)
{
    check(toBytes(json).isValidUtf8());
    check(accepted([&] { return compactJson(json); }) == toBytes(json));
}

} // namespace

void tryInput(std::string_view input)
{
    if (const auto value = accepted([&] { return compactJson(input); }))
        checkStorable(view(*value));

    check(namesInDeviceBody(input).size() <= input.size());
    for (const Command::Kind kind : {Command::Kind::Write, Command::Kind::RequestChange}) {
        JsonReader reader(input);
        const auto command = accepted([&] { return parseDeviceBody(kind, reader); });
        if (!command)
            continue;
        for (const Command::Item& item : command->items) {
            check(!item.name.empty() && toBytes(item.name).isValidUtf8());
            checkStorable(item.value);
            if (!item.metadata.empty())
                checkStorable(item.metadata);
        }
    }

    for (const Action::Kind kind : {Action::Kind::Set, Action::Kind::Hold}) {
        if (const auto action = accepted([&] { return parseAction(kind, input); }))
            check(parseAction(kind, encodeAction(*action)) == *action);
    }
}

} // namespace regwatch::fuzz
