#pragma once

#include "core/http/head.h"

#include <optional>
#include <string>

namespace regwatch::http {

/// Cuts the bytes of a connection into requests, however they were split on the way. Does no I/O.
/// Call head() until it yields, then body() until it yields, then next(). Both throw an Error for a request
/// that is malformed or too large, after which the rest of the stream has no meaning.
class Framer {
public:
    void append(std::string_view bytes);

    /// Null until the head is complete; valid until next().
    const Head* head();
    /// Nothing until the body is complete; valid until next() or append().
    std::optional<std::string_view> body();
    void next();
    /// Forgets everything and frees the memory.
    void discard();

    /// Whether no byte of a request is waiting.
    bool isIdle() const { return !head_ && unread() == 0; }
    std::string_view rest() const { return std::string_view(input_).substr(position_); }
    size_t unread() const { return input_.size() - position_; }
    size_t heldBytes() const { return input_.capacity() + headText_.capacity() + decoded_.capacity(); }

private:
    enum class ChunkPart : uint8_t { Size, Data, DataEnd, Trailer, Done };

    std::optional<std::string_view> takeChunkLine();
    void readChunkSize(std::string_view line);
    bool decodeChunks();

    std::string input_;
    size_t position_ = 0; ///< in input_, of the first byte not yet taken
    size_t searched_ = 0; ///< bytes after position_ that hold no end of the head or line
    std::string headText_;
    std::optional<Head> head_;

    std::string decoded_;
    ChunkPart chunkPart_ = ChunkPart::Size;
    size_t chunkLeft_ = 0;
    size_t trailerBytes_ = 0;
};

/// Empties a buffer, and frees it unless it is small: ten thousand idle connections should hold little.
void recycle(std::string& buffer);

} // namespace regwatch::http
