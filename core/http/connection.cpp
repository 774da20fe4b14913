#include "core/http/connection.h"

#include "core/base/limits.h"
#include "core/http/connection_pool.h"
#include "core/http/router.h"
#include "core/http/status.h"

namespace regwatch::http {
namespace {

/// How far a client may send ahead of the reply that it waits for. Reading on is how a hang-up is noticed.
constexpr size_t readAheadBytes = 64 * limits::KiB;
/// So that a client that pipelines cannot hold up the others.
constexpr int requestsPerTurn = 16;

constexpr size_t largestLateBody = 64 * limits::KiB;

} // namespace

Connection::Connection(ConnectionPool& pool, int descriptor)
    : pool_(pool), socket_(descriptor, [this](Socket::Ready ready) {
          run([&] { ready == Socket::Ready::ToRead ? receive() : flush(); });
      })
{
}

/// Does `work` and all that follows from it, and lets no exception reach the event loop.
template <typename Work>
void Connection::run(Work work)
{
    const auto self = shared_from_this();
    running_ = true;
    try {
        work();
        serveRequests();
    } catch (const Error& error) {
        fail(error);
        resumeLater();
    } catch (const std::bad_alloc&) {
        framer_.discard();
        lateBody_.reset();
        screened_ = false;
        keepAlive_ = false;
        mustDrain_ = true;
        fail(shortOfMemory());
    }
    running_ = false;
    settle();
}

void Connection::resume()
{
    resumeIsDue_ = false;
    run([this] {
        if (hangUp_ && (inputEnded_ || state_ == State::Closed))
            std::exchange(hangUp_, {})();
        if (state_ == State::Closed)
            whenReady_ = {};
        else if (whenReady_ && socket_.unsent() == 0)
            std::exchange(whenReady_, {})();
    });
}

void Connection::resumeLater()
{
    if (!std::exchange(resumeIsDue_, true))
        pool_.resumeLater(shared_from_this());
}

void Connection::receive()
{
    std::span<char> bytes = pool_.readBuffer();
    const Socket::Input input = socket_.receive(bytes);
    inputEnded_ |= input == Socket::Input::Ended;
    if (input == Socket::Input::Broken)
        close();
    else if (inputEnded_ && hangUp_)
        resumeLater();
    else if (state_ == State::Reading || isAnswering())
        framer_.append({bytes.data(), bytes.size()});
    else if (lateBody_)
        collectLateBody({bytes.data(), bytes.size()});
}

void Connection::flush()
{
    const size_t before = socket_.unsent();
    if (!socket_.flush())
        return close();
    if (socket_.unsent() < before)
        waitingSince_ = Clock::now();
    if (whenReady_ && socket_.unsent() == 0)
        resumeLater();
}

void Connection::serveRequests()
{
    for (int served = 0; state_ == State::Reading && socket_.unsent() == 0 && !resumeIsDue_; ++served) {
        if (served == requestsPerTurn)
            return resumeLater();
        if (serveRequest())
            continue;
        if (inputEnded_ && state_ == State::Reading) {
            if (!framer_.isIdle())
                throw Error(Message::tr("the request ends before it is complete"));
            state_ = State::Closing;
        }
        return;
    }
}

/// Returns false if the request is not complete yet.
bool Connection::serveRequest()
{
    if (!screened_) {
        token_ = &Access::noToken;
        request_.clear();
        forwardedFor_.clear();
    }
    const Head* head = framer_.head();
    if (!head)
        return false;
    if (!screened_)
        identify(*head);
    keepAlive_ = head->keepAlive;
    isHttp10_ = head->isHttp10;
    omitBody_ = head->method == "HEAD";
    const auto body = framer_.body();
    if (!body) {
        if (!std::exchange(screened_, true)) { // so that the body of a refused request is never buffered
            try {
                pool_.router().screen(*head, token_, socket_);
            } catch (const Error&) {
                if (!head->chunked && head->contentLength <= largestLateBody)
                    lateBody_ = std::make_unique<LateBody>(
                        LateBody{head->contentLength, std::string(framer_.rest())});
                throw;
            }
            if (head->expectsContinue)
                transmit({"HTTP/1.1 100 Continue\r\n\r\n"});
        }
        return false;
    }

    screened_ = false;
    state_ = State::Answering;
    const Reply reply(weak_from_this(), ++serial_);
    body_ = *body;
    const auto forgetBody = qScopeGuard([this] { body_ = {}; });
    try {
        pool_.router().serve(*head, token_, *body, socket_, reply);
    } catch (const Error& error) {
        reply.send(error);
    }
    framer_.next();
    return true;
}

void Connection::fail(const Error& error)
{
    if (state_ == State::Reading) {
        // The connection must close: where the next request would start is unknown.
        keepAlive_ = false;
        mustDrain_ = true;
        state_ = State::Answering;
        ++serial_;
    }
    if (isAnswering())
        send(error);
}

/// Brings the socket, the time-out and the memory account in line with the state.
void Connection::settle()
{
    if (running_)
        return;
    if (state_ == State::Closing) {
        mustDrain_ |= !framer_.isIdle();
        framer_.discard();
        if (socket_.unsent() == 0 && mustDrain_ && !retired_) {
            socket_.endOutput();
            state_ = State::Draining;
        }
    }
    if ((state_ == State::Closing && socket_.unsent() == 0) || (state_ == State::Draining && inputEnded_))
        close();
    if (state_ == State::Closed)
        return;

    const bool needsInput = state_ == State::Reading && socket_.unsent() == 0 && !resumeIsDue_;
    socket_.setReading(!inputEnded_ && (needsInput || framer_.unread() < readAheadBytes));

    if (socket_.unsent() > 0)
        startWaiting(Wait::Reading);
    else if (state_ == State::Reading)
        startWaiting(framer_.isIdle() && serial_ > 0 ? Wait::NextRequest : Wait::RestOfRequest);
    else
        startWaiting(state_ == State::Draining ? Wait::Closing : Wait::Nothing);

    pool_.charge(charged_, framer_.heldBytes() + socket_.heldBytes() + (lateBody_ ? lateBody_->length : 0));
}

void Connection::startWaiting(Wait wait)
{
    if (std::exchange(wait_, wait) != wait)
        waitingSince_ = Clock::now();
}

void Connection::enforceTimeouts(Clock::time_point now)
{
    const Timeouts& timeouts = pool_.timeouts();
    const auto waited = now - waitingSince_;
    switch (wait_) {
    case Wait::Nothing:
        // While it is not read from, nothing else would show that the client has gone.
        if (framer_.unread() >= readAheadBytes && hangUp_ && socket_.hasHungUp())
            run([this] { std::exchange(hangUp_, {})(); });
        break;
    case Wait::RestOfRequest:
        if (waited > timeouts.request && !framer_.isIdle())
            fail(StatusError(408, Message::tr("the request took too long to arrive")));
        else if (waited > timeouts.request)
            close();
        break;
    case Wait::Reading:
        if (waited > timeouts.stall)
            cut();
        break;
    case Wait::NextRequest:
    case Wait::Closing:
        if (waited > (wait_ == Wait::Closing ? timeouts.request : timeouts.idle))
            close();
        break;
    }
}

void Connection::retire()
{
    retired_ = true;
    if (state_ == State::Draining)
        return close();
    if (state_ == State::Reading)
        state_ = State::Closing;
    settle();
}

void Connection::evict()
{
    if (running_)
        return; // Its handler is looking at the buffers.
    if (state_ == State::Reading && socket_.unsent() == 0)
        fail(shortOfMemory());
    else
        cut();
}

void Connection::cut()
{
    if (state_ != State::Closed)
        socket_.reset();
    close();
}

void Connection::close()
{
    if (std::exchange(state_, State::Closed) == State::Closed)
        return;
    socket_.close();
    wait_ = Wait::Nothing;
    if (!running_)
        framer_.discard();
    // This also keeps the object alive for whoever is up the stack.
    if (!running_ || whenReady_ || hangUp_)
        resumeLater();
    pool_.charge(charged_, 0);
    pool_.remove(*this);
}

} // namespace regwatch::http
