#pragma once

#include "core/http/access.h"
#include "core/http/exchange.h"
#include "core/http/framer.h"
#include "core/http/refused.h"
#include "core/http/socket.h"

#include <chrono>

namespace regwatch::http {

class ConnectionPool;

/// The guard around one client. It starts a request only when the reply before it has left, which keeps
/// pipelined replies in order and lets a client that does not read pile up nothing.
///
/// Handlers and callbacks run only from socket events and from resume(), never from a call that a Reply
/// makes.
class Connection : public std::enable_shared_from_this<Connection> {
public:
    using Clock = std::chrono::steady_clock;

    Connection(ConnectionPool& pool, int descriptor);

    // For Reply.
    bool owes(uint64_t serial) const { return serial == serial_ && isAnswering(); }
    bool clientHasHungUp() const { return inputEnded_ || socket_.hasHungUp(); }
    Reply::Memory* memory() { return state_ == State::Closed ? nullptr : &memory_; }
    void send(int status, std::string_view contentType, std::string_view body, std::string_view allow = {});
    void send(const Error& error, std::span<const std::string> names = {});
    ConnectionPool& pool() const { return pool_; }
    void beginStream(std::string_view contentType, std::optional<size_t> length);
    void write(std::string_view data, std::function<void()> whenReady);
    void endStream();
    void onHangUp(std::function<void()> callback);
    void cut();

    // For the pool.
    void resume();
    void enforceTimeouts(Clock::time_point now);
    /// Closes once the reply under way, if any, has left.
    void retire();
    /// Gives up its buffers, and with them its client.
    void evict();
    size_t chargedBytes() const { return charged_; }
    size_t place = 0; ///< in its list

private:
    enum class State : uint8_t {
        Reading,
        Answering,
        Streaming,
        Closing,  ///< the last reply is leaving
        Draining, ///< closing on unread input would reset the connection, and could destroy that reply
        Closed,
    };
    /// What the client is expected to do, and so which time-out runs.
    enum class Wait : uint8_t { Nothing, NextRequest, RestOfRequest, Reading, Closing };

    bool isAnswering() const { return state_ == State::Answering || state_ == State::Streaming; }
    template <typename Work>
    void run(Work work);
    void receive();
    void flush();
    void serveRequests();
    bool serveRequest();
    void fail(const Error& error);
    void identify(const Head& head);
    void report(const Error& error, std::span<const std::string> names);
    void collectLateBody(std::string_view bytes);
    void transmit(std::initializer_list<std::string_view> parts, bool last = false);
    void finishReply();
    void resumeLater();
    void settle();
    void startWaiting(Wait wait);
    void close();

    ConnectionPool& pool_;
    Socket socket_;
    Framer framer_;
    State state_ = State::Reading;
    Wait wait_ = Wait::RestOfRequest;
    Clock::time_point waitingSince_ = Clock::now();
    size_t charged_ = 0;
    bool inputEnded_ = false;
    bool mustDrain_ = false;
    bool retired_ = false;
    bool running_ = false;
    bool resumeIsDue_ = false;
    Reply::Memory memory_;

    // The present request.
    uint64_t serial_ = 0;
    bool screened_ = false;
    bool keepAlive_ = false;
    bool isHttp10_ = false;
    bool omitBody_ = false;
    bool sendsChunks_ = false;
    std::function<void()> hangUp_;
    std::function<void()> whenReady_;

    // For a refusal, which may come when the head is gone.
    const Token* token_ = &Access::noToken;
    std::string request_;
    std::string forwardedFor_;
    std::string_view body_; ///< only while its handler runs
    /// A small body that is still to come when its request is refused. It names the registers that will go
    /// silent.
    struct LateBody {
        size_t length = 0;
        std::string text;
        Refused refused;
    };
    std::unique_ptr<LateBody> lateBody_;
};

} // namespace regwatch::http
