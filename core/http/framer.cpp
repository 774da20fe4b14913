#include "core/http/framer.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/http/status.h"

#include <charconv>

namespace regwatch::http {
namespace {

constexpr size_t longestChunkLine = 8 * limits::KiB;
constexpr char tlsHandshake = 0x16;

[[noreturn]] void refuseChunk()
{
    throw Error(Message::tr("the chunked encoding of the body is malformed"));
}

[[noreturn]] void refuseLargeHead(bool withinRequestLine)
{
    const size_t limit = limits::requestHeadBytes / limits::MiB;
    if (withinRequestLine)
        throw StatusError(414, Message::tr("the URL is longer than %1 MiB").arg(limit));
    throw StatusError(431, Message::tr("the request line and headers are larger than %1 MiB").arg(limit));
}

/// The length up to and including the first empty line that ends at `from` or later; 0 if there is none.
size_t headLength(std::string_view text, size_t from)
{
    for (size_t end = text.find('\n', from); end != std::string_view::npos; end = text.find('\n', end + 1)) {
        const std::string_view before = text.substr(0, end);
        if (before.ends_with('\n') || before.ends_with("\n\r"))
            return end + 1;
    }
    return 0;
}

} // namespace

void recycle(std::string& buffer)
{
    buffer.clear();
    if (buffer.capacity() > limits::KiB)
        buffer.shrink_to_fit();
}

void Framer::append(std::string_view bytes)
{
    input_.erase(0, std::exchange(position_, 0));
    input_ += bytes;
}

const Head* Framer::head()
{
    if (head_)
        return &*head_;
    // Some clients end a body with a line break, or a C string's NUL, that its length does not count.
    while (rest().starts_with('\r') || rest().starts_with('\n') || rest().starts_with('\0'))
        ++position_;
    const std::string_view text = rest().substr(0, limits::requestHeadBytes);
    if (text.empty())
        return nullptr;
    if (text.front() == tlsHandshake)
        throw Error(Message::tr("this is not an HTTP request; the server speaks http://, not https://"));
    if (!isTokenCharacter(text.front()))
        throw Error(
            Message::tr("this is not an HTTP request; if it follows one, check that one's Content-Length"));

    const size_t length = headLength(text, searched_);
    if (length == 0) {
        searched_ = text.size();
        if (text.size() == limits::requestHeadBytes)
            refuseLargeHead(text.find('\n') == std::string_view::npos);
        return nullptr;
    }
    headText_ = text.substr(0, length);
    position_ += length;
    searched_ = 0;
    head_ = readHead(headText_);
    return &*head_;
}

std::optional<std::string_view> Framer::body()
{
    if (head_->contentLength > limits::bodyBytes)
        refuseLargeBody();
    if (head_->chunked)
        return decodeChunks() ? std::optional<std::string_view>(decoded_) : std::nullopt;
    if (unread() < head_->contentLength)
        return std::nullopt;
    return rest().substr(0, head_->contentLength);
}

void Framer::next()
{
    position_ += head_->contentLength;
    head_.reset();
    chunkPart_ = ChunkPart::Size;
    trailerBytes_ = 0;
    recycle(headText_);
    recycle(decoded_);
    if (unread() == 0) {
        position_ = 0;
        recycle(input_);
    } else if (position_ > 64 * limits::KiB) {
        input_.erase(0, std::exchange(position_, 0));
        input_.shrink_to_fit();
    }
}

void Framer::discard()
{
    head_.reset();
    position_ = searched_ = 0;
    for (std::string* buffer : {&input_, &headText_, &decoded_})
        recycle(*buffer);
}

std::optional<std::string_view> Framer::takeChunkLine()
{
    const std::string_view text = rest().substr(0, longestChunkLine);
    const size_t end = text.find('\n', searched_);
    if (end == std::string_view::npos) {
        searched_ = text.size();
        if (text.size() == longestChunkLine)
            refuseChunk();
        return std::nullopt;
    }
    // Unlike in the head, a lone CR or LF is refused here: proxies disagree on what it means.
    if (end == 0 || text.find('\r') != end - 1)
        refuseChunk();
    position_ += end + 1;
    searched_ = 0;
    return text.substr(0, end - 1);
}

void Framer::readChunkSize(std::string_view line)
{
    const auto [end, problem] = std::from_chars(line.data(), line.data() + line.size(), chunkLeft_, 16);
    const std::string_view extension = trimmed(line.substr(size_t(end - line.data())));
    if (problem == std::errc::invalid_argument || !(extension.empty() || extension.starts_with(';')))
        refuseChunk();
    if (problem == std::errc::result_out_of_range || chunkLeft_ > limits::bodyBytes - decoded_.size())
        refuseLargeBody();
    chunkPart_ = chunkLeft_ == 0 ? ChunkPart::Trailer : ChunkPart::Data;
}

bool Framer::decodeChunks()
{
    while (chunkPart_ != ChunkPart::Done) {
        if (chunkPart_ == ChunkPart::Data) {
            const std::string_view data = rest().substr(0, chunkLeft_);
            decoded_ += data;
            position_ += data.size();
            chunkLeft_ -= data.size();
            if (chunkLeft_ > 0)
                return false;
            chunkPart_ = ChunkPart::DataEnd;
        }
        const auto line = takeChunkLine();
        if (!line)
            return false;
        if (chunkPart_ == ChunkPart::Size) {
            readChunkSize(*line);
        } else if (line->empty()) {
            chunkPart_ = chunkPart_ == ChunkPart::DataEnd ? ChunkPart::Size : ChunkPart::Done;
        } else if (chunkPart_ == ChunkPart::DataEnd || line->find(':') == std::string_view::npos) {
            refuseChunk();
        } else {
            trailerBytes_ += line->size();
            if (headText_.size() + trailerBytes_ > limits::requestHeadBytes)
                refuseLargeHead(false);
        }
    }
    return true;
}

} // namespace regwatch::http
