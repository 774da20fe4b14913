#pragma once

#include "core/base/time.h"

#include <cstdint>
#include <string>
#include <string_view>

// The elements of everything that is stored: numbers are unsigned LEB128, texts have their length in front.
// Unlike QDataStream it reads in place, so loading a million records allocates nothing on the way.
namespace regwatch {

/// Puts the sign into the lowest bit, so that a small negative number is short too.
constexpr uint64_t zigZag(int64_t number)
{
    return uint64_t(number) << 1 ^ uint64_t(number >> 63);
}

constexpr int64_t fromZigZag(uint64_t number)
{
    return int64_t(number >> 1 ^ -(number & 1));
}

class ByteWriter {
public:
    explicit ByteWriter(std::string& out) : out_(out) {}

    void number(uint64_t value)
    {
        for (; value >= 0x80; value >>= 7)
            out_ += char(value | 0x80);
        out_ += char(value);
    }
    void text(std::string_view value)
    {
        number(value.size());
        out_ += value;
    }
    void duration(Duration value) { number(uint64_t(value.count())); }
    template <typename Clock>
    void time(std::chrono::time_point<Clock, Duration> value)
    {
        duration(value.time_since_epoch());
    }

private:
    std::string& out_;
};

/// Reads what a ByteWriter wrote, and throws an Error if the data ends early.
class ByteReader {
public:
    explicit ByteReader(std::string_view data) : rest_(data) {}

    bool atEnd() const { return rest_.empty(); }
    std::string_view rest() const { return rest_; }
    uint64_t number();
    std::string_view text();
    Duration duration() { return Duration(int64_t(number())); }
    Time time() { return Time(duration()); }
    WallTime wallTime() { return WallTime(duration()); }
    template <typename Enum>
    Enum choice(Enum last)
    {
        const uint64_t value = number();
        if (value > uint64_t(last))
            fail();
        return Enum(value);
    }

    [[noreturn]] static void fail();

private:
    std::string_view rest_;
};

} // namespace regwatch
