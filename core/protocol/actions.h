#pragma once

#include "core/base/action.h"

#include <string>
#include <string_view>

// POST /operator/ACTION. Whatever reads text throws an Error if it is at fault.
namespace regwatch {

Action parseAction(Action::Kind kind, std::string_view body);
std::string encodeAction(const Action& action);

/// The reply: how many registers the action applied to.
std::string encodeActionCount(qint64 count);
qint64 decodeActionCount(std::string_view json);

} // namespace regwatch
