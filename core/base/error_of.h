#pragma once

#include "core/base/error.h"

#include <functional>
#include <optional>

namespace regwatch {

/// The Error that `work` throws, if any.
inline std::optional<Error> errorOf(const std::function<void()>& work)
{
    try {
        work();
        return std::nullopt;
    } catch (const Error& error) {
        return error;
    } catch (const std::bad_alloc&) {
        return Error(Message::tr("there is not enough memory"), Error::Kind::Unavailable);
    }
}

} // namespace regwatch
