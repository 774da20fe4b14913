#pragma once

#include "core/base/text.h"

#include <string_view>
#include <vector>

#include <boost/unordered/unordered_flat_map.hpp>

namespace regwatch {

/// Keeps each distinct metadata text once, since a fleet repeats a few of them many times. Id 0 is "none".
class MetadataPool {
public:
    uint32_t acquire(std::string_view text);
    void release(uint32_t id);

    const QByteArray& text(uint32_t id) const { return items_[id].text; }
    /// How much acquiring this text would add to bytes(), and how much releasing this id would take away.
    size_t costOf(std::string_view text) const;
    size_t refundOf(uint32_t id) const;
    size_t bytes() const { return bytes_; }

    static constexpr size_t overhead = 96;

private:
    struct Shared {
        QByteArray text;
        uint32_t users = 0;
    };

    std::vector<Shared> items_{1};
    std::vector<uint32_t> unused_;
    boost::unordered_flat_map<std::string_view, uint32_t, TextHash> ids_;
    size_t bytes_ = 0;
};

} // namespace regwatch
