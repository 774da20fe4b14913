#pragma once

#include "core/base/limits.h"
#include "core/http/exchange.h"

#include <optional>

namespace regwatch {

/// A request's body as it was meant: unpacked, and without the NUL that ends a C string.
class Body {
public:
    /// Up to here a body is read between two other requests, and beyond it by the Worker.
    static constexpr size_t smallBytes = 256 * limits::KiB;

    /// Throws a 415 for an encoding that it does not know. It refers to the request until keep().
    explicit Body(const http::Request& request);
    Q_DISABLE_COPY_MOVE(Body)
    ~Body() = default;

    // The text lasts as long as this does. Both throw an Error if the body cannot be unpacked.
    std::optional<std::string_view> textIfSmall();
    std::string_view text();

    /// The most that text() can be.
    size_t mostBytes() const { return packed_ ? limits::bodyBytes : sent_.size(); }
    /// Makes it outlast the request.
    void keep() { sent_ = copy_.assign(sent_); }

private:
    std::optional<std::string_view> textUpTo(size_t limit);
    bool unpack(size_t limit);

    std::string_view sent_;
    bool packed_;
    std::string copy_;
    std::string unpacked_;
};

} // namespace regwatch
