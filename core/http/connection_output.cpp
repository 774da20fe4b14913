// The half of Connection that writes replies.

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/http/connection.h"
#include "core/http/connection_pool.h"
#include "core/http/response.h"

namespace regwatch::http {
namespace {

/// Up to here, copying a body is cheaper than having the system gather two parts.
constexpr size_t copiedBodyBytes = 4 * limits::KiB;
/// The most that may wait to be sent when a stream is written to, should its writer not wait for the client.
constexpr size_t streamBacklogBytes = 2 * limits::bodyBytes;

} // namespace

void Connection::send(int status, std::string_view contentType, std::string_view body, std::string_view allow)
{
    if (state_ == State::Streaming)
        return cut(); // Too late for another status.
    keepAlive_ &= !retired_;
    std::string& head = pool_.writeBuffer();
    ResponseHead{status, contentType, body.size(), isHttp10_, keepAlive_, allow}.appendTo(head);
    if (omitBody_)
        body = {};
    if (body.size() <= copiedBodyBytes)
        transmit({head += body}, !keepAlive_);
    else
        transmit({head, body});
    finishReply();
}

void Connection::beginStream(std::string_view contentType, std::optional<size_t> length)
{
    if (state_ != State::Answering)
        return;
    keepAlive_ &= !retired_ && !isHttp10_;
    sendsChunks_ = !length && !isHttp10_;
    std::string& head = pool_.writeBuffer();
    ResponseHead{200, contentType, length, isHttp10_, keepAlive_}.appendTo(head);
    state_ = State::Streaming;
    transmit({head});
    if (!omitBody_)
        return settle();
    finishReply();
}

void Connection::write(std::string_view data, std::function<void()> whenReady)
{
    if (state_ != State::Streaming)
        return;
    if (socket_.unsent() > streamBacklogBytes)
        return cut();
    // An empty chunk would end the stream.
    if (!data.empty() && !sendsChunks_)
        transmit({data});
    else if (!data.empty())
        transmit({view(QByteArray::number(qulonglong(data.size()), 16) + "\r\n"), data, "\r\n"});
    if (whenReady && state_ == State::Streaming) {
        whenReady_ = std::move(whenReady);
        if (socket_.unsent() == 0)
            resumeLater();
    }
    settle();
}

void Connection::endStream()
{
    if (state_ != State::Streaming)
        return;
    if (sendsChunks_)
        transmit({"0\r\n\r\n"});
    finishReply();
}

void Connection::onHangUp(std::function<void()> callback)
{
    hangUp_ = std::move(callback);
    if (inputEnded_)
        resumeLater();
}

void Connection::transmit(std::initializer_list<std::string_view> parts, bool last)
{
    if (!socket_.send(parts, last))
        cut();
}

void Connection::finishReply()
{
    // Destroyed last, since they may own the data or the Reply of the caller.
    const auto callbacks = std::pair(std::exchange(hangUp_, {}), std::exchange(whenReady_, {}));
    if (state_ == State::Closed)
        return;
    state_ = keepAlive_ && !retired_ ? State::Reading : State::Closing;
    omitBody_ = false;
    wait_ = Wait::Nothing;
    if (!running_ && state_ == State::Reading && (inputEnded_ || !framer_.isIdle()))
        resumeLater();
    settle();
}

} // namespace regwatch::http
