#pragma once

#include "core/base/error.h"
#include "core/http/head.h"
#include "core/http/token.h"

#include <QByteArrayList>

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>

namespace regwatch::http {

class Connection;
class Socket;

/// A request that has passed the guard and the access rules. It lasts until its handler returns.
struct Request {
    const Head& head;
    QByteArrayList arguments; ///< the segments of the path that stand for its route's "<arg>", decoded
    std::string_view body;
    Role role;
    const Token& token;
    Socket& client;

    /// The same for all connections of one program, as far as that can be told.
    size_t senderHash() const;
};

/// Counts against the clients' memory budget for as long as a copy of it exists.
using Charge = std::shared_ptr<void>;

constexpr std::string_view jsonType = "application/json";

/// The way to answer one request, now or later. Cheap to copy. Once the request is answered or its client
/// has gone, every call does nothing. No call runs another handler or a callback before it returns.
class Reply {
public:
    /// A reply to nobody.
    Reply() = default;

    /// Whether an answer would still reach the client, as far as the server has noticed.
    bool isOpen() const;
    /// Like isOpen(), but asks the system. For answers that must not be lost: it is also false for a client
    /// that has closed only its sending side, which looks the same from here as one that has gone.
    bool confirmOpen() const;

    void send(int status) const;
    void send(int status, std::string_view contentType, std::string_view body) const;
    /// Sends {"error":"…"} with the error's status. `names` are the request's registers, for the list of
    /// refusals.
    void send(const Error& error, std::span<const std::string> names = {}) const;

    /// For the memory that the request takes until it is answered, beyond the connection's buffers. Throws a
    /// 503 if the budget has no room. A small amount is taken as part of the connection, and costs nothing
    /// here.
    [[nodiscard]] Charge charge(size_t bytes) const;

    /// Starts a 200 reply. Only with its length can a client behind an HTTP/1.0 proxy tell that it was cut.
    void beginStream(std::string_view contentType, std::optional<size_t> length = {}) const;
    /// Adds to the stream. `whenReady` runs on a later turn of the event loop, once the client has taken
    /// enough for more to be written; it never runs if the client goes or is dropped.
    void write(std::string_view data, std::function<void()> whenReady) const;
    void endStream() const;
    /// Cuts the connection, so that the client cannot take the stream so far for the whole.
    void abort() const;

    /// Sets what to do if the client goes, or closes its sending side, before the answer is complete.
    /// In the second case the reply is still open, and a long poll should be answered now.
    void onHangUp(std::function<void()> callback) const;

    /// What the routes remember about this connection between its requests; null once it has gone.
    struct Memory {
        size_t lastPollHash = 0;
        uint64_t lastPollRevision = 0;
    };
    Memory* memory() const;

private:
    friend class Connection;
    Reply(std::weak_ptr<Connection> connection, uint64_t serial);
    /// The connection, as long as it owes this answer.
    std::shared_ptr<Connection> owing() const;

    std::weak_ptr<Connection> connection_;
    uint64_t serial_ = 0;
};

/// May throw an Error, which becomes the reply.
using Handler = std::function<void(const Request&, const Reply&)>;

} // namespace regwatch::http
