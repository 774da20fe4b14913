// The first byte picks a kind of stored record, and the rest is its fields.
#include "core/incidents/stored_alert.h"
#include "core/registry/stored_command.h"
#include "tests/fuzz/fuzzer.h"

#include <array>

namespace regwatch::fuzz {
namespace {

template <typename Record>
void tryAs(std::string_view fields)
{
    if (const auto record = accepted([&] { return TaggedReader::read<Record>(fields); })) {
        const std::string stored = toStored(*record);
        check(toStored(TaggedReader::read<Record>(stored)) == stored);
    }
}

} // namespace

void tryInput(std::string_view input)
{
    constexpr std::array kinds{tryAs<Command>, tryAs<Configuration>, tryAs<IncidentRecord>,
                               tryAs<AlertGroup>};
    if (!input.empty())
        kinds[uint8_t(input.front()) % kinds.size()](input.substr(1));
}

} // namespace regwatch::fuzz
