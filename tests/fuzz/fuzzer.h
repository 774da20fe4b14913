#pragma once

#include "core/base/error.h"
#include "core/base/time.h"

#include <cstdint>
#include <optional>
#include <source_location>
#include <string_view>

namespace regwatch::fuzz {

constexpr WallTime someTime(1'800'000'000s);

/// Each target defines this.
void tryInput(std::string_view input);

inline void check(bool property, const std::source_location& where = std::source_location::current())
{
    if (!property)
        qFatal("The property at %s:%u does not hold", where.file_name(), where.line());
}

/// What `parse` returns, or nothing if it refuses. A refusal goes into JSON replies and logs, so it must be
/// one line of UTF-8.
template <typename Parse>
auto accepted(Parse parse) -> std::optional<decltype(parse())>
{
    try {
        return parse();
    } catch (const Error& error) {
        const QByteArrayView message(error.what());
        check(!message.isEmpty() && message.isValidUtf8() && !message.contains('\n'));
        return std::nullopt;
    }
}

} // namespace regwatch::fuzz

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size)
{
    regwatch::fuzz::tryInput({reinterpret_cast<const char*>(data), size});
    return 0;
}
