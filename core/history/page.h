#pragma once

#include "core/base/bytes.h"

#include <array>

namespace regwatch::history {

/// With zstd, and a checksum.
std::string compress(std::string_view data);
/// Throws an Error if the data is damaged.
std::string decompress(std::string_view data);

/// A value sample whose texts are kept elsewhere.
struct Point {
    std::string_view name;
    WallTime time;          ///< kept to the millisecond
    std::string_view value; ///< empty if there is none to keep
    bool held = false;
    bool newLife = false; ///< the first since the register was created, and so news even if it is the same
};

/// Points in three columns, each of which compresses well by itself: the name of each series of points,
/// the time since the point before with the flags, and the values, a line each.
class Page {
public:
    void add(const Point& point);
    size_t count() const { return count_; }
    size_t bytes() const { return columns_[0].size() + columns_[1].size() + columns_[2].size(); }
    const std::string& lastName() const { return lastName_; }

    std::string encode() const;
    /// The result can only be read. Throws an Error if the data is damaged.
    static Page decode(std::string_view data);

    /// Its points last as long as the page is left as it is.
    class Reader {
    public:
        explicit Reader(const Page& page);
        /// Null at the end.
        const Point* next();

    private:
        ByteReader names_;
        ByteReader times_;
        std::string_view values_;
        Point point_;
        WallTime seriesStart_;
    };

private:
    std::array<std::string, 3> columns_;
    size_t count_ = 0;
    std::string lastName_;
    WallTime lastTime_;
    WallTime seriesStart_;
};

} // namespace regwatch::history
