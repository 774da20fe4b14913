#pragma once

#include "core/base/error.h"

#include <optional>
#include <string>

namespace regwatch::http {

/// The status line and headers of a reply. QHttpServerResponder writes them piece by piece to the socket
/// that the request came from, and can neither wait for an answer nor stream one.
struct ResponseHead {
    int status = 200;
    std::string_view contentType;
    std::optional<size_t> length; ///< absent if it is not known yet
    bool toHttp10 = false;
    bool keepAlive = false;
    std::string_view allow;

    void appendTo(std::string& out) const;
};

std::string errorBody(const Error& error);

} // namespace regwatch::http
