#include "core/history/page.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"

#include <memory>

#include <zstd.h>

namespace regwatch::history {
namespace {

/// A point with a flag set starts with a byte of them. Others start with their time, which is even.
enum Flag : uint8_t { HasFlags = 1, NewSeries = 2, Held = 4, NewLife = 8, Backward = 16 };

} // namespace

std::string compress(std::string_view data)
{
    thread_local const std::unique_ptr<ZSTD_CCtx, size_t (*)(ZSTD_CCtx*)> context(ZSTD_createCCtx(),
                                                                                  ZSTD_freeCCtx);
    std::string packed(ZSTD_compressBound(data.size()), '\0');
    if (!context || ZSTD_isError(ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1)))
        throw shortOfMemory();
    const size_t size = ZSTD_compress2(context.get(), packed.data(), packed.size(), data.data(), data.size());
    if (ZSTD_isError(size))
        throw shortOfMemory();
    packed.resize(size);
    return packed;
}

std::string decompress(std::string_view data)
{
    const auto size = ZSTD_getFrameContentSize(data.data(), data.size());
    if (size > 16 * limits::MiB) // as are the codes for errors
        ByteReader::fail();
    std::string plain(size, '\0');
    if (ZSTD_decompress(plain.data(), size, data.data(), data.size()) != size)
        ByteReader::fail();
    return plain;
}

void Page::add(const Point& point)
{
    const WallTime time = std::chrono::floor<std::chrono::milliseconds>(point.time);
    const bool isNewSeries = point.name != lastName_;
    if (isNewSeries) {
        ByteWriter(columns_[0]).text(lastName_ = point.name);
        lastTime_ = std::exchange(seriesStart_, time);
    }
    const qint64 step = (time - std::exchange(lastTime_, time)) / 1ms;
    const int flags = (isNewSeries ? NewSeries : 0) | (point.held ? Held : 0) |
                      (point.newLife ? NewLife : 0) | (step < 0 ? Backward : 0);
    ByteWriter times(columns_[1]);
    if (flags != 0)
        times.number(flags | HasFlags);
    times.number(2 * std::abs(step));
    columns_[2].append(point.value) += '\n';
    ++count_;
}

std::string Page::encode() const
{
    std::string data;
    for (const std::string& column : columns_)
        ByteWriter(data).text(compress(column));
    return data;
}

Page Page::decode(std::string_view data)
{
    Page page;
    ByteReader in(data);
    for (std::string& column : page.columns_)
        column = decompress(in.text());
    return page;
}

Page::Reader::Reader(const Page& page)
    : names_(page.columns_[0]), times_(page.columns_[1]), values_(page.columns_[2])
{
}

const Point* Page::Reader::next()
{
    if (times_.atEnd())
        return nullptr;
    const uint64_t first = times_.number();
    const uint64_t flags = first & HasFlags ? first : 0;
    const uint64_t stepMs = (flags != 0 ? times_.number() : first) / 2;
    const Duration step = 1ms * qint64(std::min<uint64_t>(stepMs, 3 * farthestTime / 1ms));
    point_.time = (flags & NewSeries ? seriesStart_ : point_.time) + (flags & Backward ? -step : step);
    if (std::chrono::abs(point_.time.time_since_epoch()) > farthestTime)
        ByteReader::fail();
    if (flags & NewSeries) {
        point_.name = names_.text();
        seriesStart_ = point_.time;
    }
    point_.value = takeUntil(values_, '\n');
    point_.held = flags & Held;
    point_.newLife = flags & NewLife;
    return &point_;
}

} // namespace regwatch::history
