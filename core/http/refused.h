#pragma once

#include "core/base/refusal.h"
#include "core/http/token.h"

#include <functional>
#include <span>
#include <string>

namespace regwatch::http {

/// A request that was answered with an error. The views last for the call.
struct Refused {
    Refusal refusal;
    Token token;
    QByteArray path;                    ///< as plainPath() gives it
    std::span<const std::string> names; ///< if its handler gave any
    std::string_view body;              ///< if it is at hand
    bool isSecondReport = false;        ///< made because the body has arrived since the first
};

using RefusalObserver = std::function<void(const Refused&)>;

} // namespace regwatch::http
