#pragma once

#include "core/http/exchange.h"

namespace regwatch {

/// A body that may be too large to build in one turn of the event loop, or to hold in memory.
class SlicedBody {
public:
    SlicedBody() = default;
    Q_DISABLE_COPY_MOVE(SlicedBody)
    virtual ~SlicedBody() = default;

    /// Appends to text() until isSliceFull(), and returns whether the body is complete.
    virtual bool fill() = 0;

    /// Sends the body whole if one slice holds it, and otherwise as a stream that the client's pace drives.
    static void send(const std::shared_ptr<SlicedBody>& body, const http::Reply& reply,
                     std::string_view contentType);

protected:
    std::string& text() { return text_; }
    /// To be asked once for each thing looked at, since passing things over takes time as well.
    bool isSliceFull() { return text_.size() >= sliceBytes || ++looks_ > looksPerSlice; }

private:
    static constexpr size_t sliceBytes = size_t(128) * 1024;
    static constexpr int looksPerSlice = 50'000;

    static void stream(const std::shared_ptr<SlicedBody>& body, const http::Reply& reply, bool complete);

    std::string text_;
    int looks_ = 0;
};

} // namespace regwatch
