#pragma once

#include <QHostAddress>

#include <functional>
#include <initializer_list>
#include <memory>
#include <optional>
#include <span>
#include <string>

class QSocketNotifier;

namespace regwatch::http {

/// An accepted TCP socket that never blocks. QTcpSocket will not do: it closes when the client only stops
/// sending, reads without a bound, and needs several system calls for each request.
class Socket {
public:
    enum class Ready : uint8_t { ToRead, ToWrite };

    /// Takes over the descriptor. `onReady` may destroy the socket.
    Socket(int descriptor, std::function<void(Ready)> onReady);
    ~Socket();

    /// The other side's address; null if it has gone.
    const QHostAddress& peer();
    /// Asks the system whether the other side has closed, even if some of its data is still unread.
    bool hasHungUp() const;

    enum class Input : uint8_t { Open, Ended, Broken };
    /// Shortens `buffer` to what was read.
    Input receive(std::span<char>& buffer);
    void setReading(bool reading);

    /// Sends up to three parts with one system call, and keeps what the system does not take.
    /// This and flush() return false if the connection is broken. The last bytes wait for endOutput() or
    /// close(), to leave in one packet with it.
    bool send(std::initializer_list<std::string_view> parts, bool last = false);
    bool flush();
    size_t unsent() const { return output_.size() - sent_; }
    size_t heldBytes() const { return output_.capacity(); }

    void endOutput();
    void close();
    /// Closes so that the other side sees an error, and the system forgets what is unsent.
    void reset();

private:
    class Notifier;

    int descriptor_;
    std::optional<QHostAddress> peer_;
    std::function<void(Ready)> onReady_;
    std::unique_ptr<QSocketNotifier> reader_;
    std::unique_ptr<QSocketNotifier> writer_; ///< made when first needed
    std::string output_;
    size_t sent_ = 0;
};

} // namespace regwatch::http
