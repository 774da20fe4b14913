#include "core/server/body.h"

#include "core/base/text.h"
#include "core/http/status.h"

#include <QScopeGuard>

#include <zlib.h>

namespace regwatch {
namespace {

constexpr std::string_view gzipMagic = "\x1f\x8b";
constexpr int gzipOrZlib = MAX_WBITS + 32;
constexpr size_t unpackedAtOnce = 16 * limits::KiB;

bool isPacked(const http::Request& request)
{
    const auto is = [&](std::string_view name) {
        return equalsIgnoringCase(request.head.contentEncoding, name);
    };
    if (is("") || is("identity"))
        return request.body.starts_with(gzipMagic); // no JSON starts so, and the header is easily forgotten
    if (is("gzip") || is("x-gzip") || is("deflate"))
        return true;
    throw http::StatusError(415, Message::tr("Content-Encoding \"%1\" is not gzip or deflate")
                                     .arg(excerpt(request.head.contentEncoding)));
}

} // namespace

Body::Body(const http::Request& request) : sent_(request.body), packed_(isPacked(request)) {}

std::optional<std::string_view> Body::textIfSmall()
{
    return sent_.size() <= smallBytes ? textUpTo(smallBytes) : std::nullopt;
}

std::string_view Body::text()
{
    const auto whole = textUpTo(limits::bodyBytes);
    if (!whole)
        http::refuseLargeBody();
    return *whole;
}

std::optional<std::string_view> Body::textUpTo(size_t limit)
{
    if (packed_ && !unpack(limit))
        return std::nullopt;
    const std::string_view text = packed_ ? unpacked_ : sent_;
    return text.substr(0, text.find_last_not_of('\0') + 1);
}

/// False if there is more than `limit`.
bool Body::unpack(size_t limit)
{
    z_stream stream{};
    if (inflateInit2(&stream, gzipOrZlib) != Z_OK)
        throw std::bad_alloc();
    const auto end = qScopeGuard([&] { inflateEnd(&stream); });
    stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(sent_.data()));
    stream.avail_in = uInt(sent_.size());
    for (unpacked_.clear(); unpacked_.size() <= limit;) {
        unpacked_.resize(unpacked_.size() + unpackedAtOnce);
        stream.next_out = reinterpret_cast<Bytef*>(unpacked_.data() + unpacked_.size() - unpackedAtOnce);
        stream.avail_out = unpackedAtOnce;
        const int result = inflate(&stream, Z_NO_FLUSH);
        unpacked_.resize(unpacked_.size() - stream.avail_out);
        if (result == Z_STREAM_END && !sent_.substr(sent_.size() - stream.avail_in).starts_with(gzipMagic))
            return unpacked_.size() <= limit;
        if (result == Z_STREAM_END) // gzip files may be joined
            inflateReset(&stream);
        else if (result == Z_MEM_ERROR)
            throw std::bad_alloc();
        else if (result == Z_BUF_ERROR)
            throw Error(Message::tr("the compressed body ends too early")).cutShort();
        else if (result != Z_OK)
            throw Error(Message::tr("the body is not valid gzip or deflate data"));
    }
    return false;
}

} // namespace regwatch
