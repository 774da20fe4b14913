#pragma once

#include "core/base/limits.h"

#include <cstddef>
#include <string_view>

namespace regwatch::http {

/// What the guard, access control and routes need from a request's line and headers. They cannot come from
/// QHttpServer: it shows a request only once it has buffered the body, and drops all headers if one is bad.
struct Head {
    std::string_view method;
    std::string_view path;
    std::string_view query; ///< form-encoded, without the "?"
    bool isHttp10 = false;
    bool keepAlive = true;
    bool expectsContinue = false;
    bool chunked = false;
    size_t contentLength = 0;

    bool proxied = false;  ///< has one of the headers that proxies add
    bool prefetch = false; ///< a browser fetches it in case it will be wanted
    std::string_view host;
    std::string_view authorization;
    std::string_view origin;
    std::string_view referer;
    std::string_view fetchSite;
    std::string_view accept;
    std::string_view lastEventId;
    std::string_view contentEncoding;
    std::string_view userAgent;
    std::string_view forwardedFor;
};

/// Reads `text`, which runs from the method to the end of the empty line, and points into it.
/// Throws an Error for anything that two programs could frame differently.
Head readHead(std::string_view text);

/// Whether the character may be part of a method or a header's name.
bool isTokenCharacter(char c);

/// No route has a longer path, even with the longest name as its argument and every byte of that escaped.
constexpr size_t longestRoutedPath = 4 * limits::nameBytes;

/// The path up to anything that may be a misplaced query, and so a token or a value.
std::string_view plainPath(std::string_view path);

/// Without the spaces and tabs around it.
std::string_view trimmed(std::string_view text);

[[noreturn]] void refuseLargeBody();

} // namespace regwatch::http
