#pragma once

#include <QByteArray>
#include <QMap>
#include <QUrl>

#include <functional>

namespace regwatch::test {

struct RawResponse {
    int status = 0;                       ///< 0 if no whole response arrived
    QMap<QByteArray, QByteArray> headers; ///< by lower-case name; repeated ones are joined with ", "
    QByteArray body;                      ///< without the chunk framing
};

/// The value of a header in the text of a request. The case of its name varies with the version of Qt.
QString headerOf(const QString& head, const QString& name);

/// An HTTP client that sends exactly the bytes it is given. Its calls block but run the event loop, so the
/// server may live on the same thread. It reads only when asked to.
class RawClient {
public:
    static constexpr int patienceMs = 60'000;

    /// Connects to the host and port of `url`.
    explicit RawClient(const QString& url);
    ~RawClient();
    Q_DISABLE_COPY_MOVE(RawClient)

    bool isConnected() const { return descriptor_ >= 0; }

    /// Returns false if the connection broke or the server stopped reading.
    bool send(const QByteArray& bytes, int timeoutMs = patienceMs);
    /// An HTTP/1.1 request with Host and Content-Length. Each of `headers` is a line without its end.
    QByteArray format(const QByteArray& method, const QByteArray& target, const QByteArray& body = {},
                      const QByteArrayList& headers = {}) const;
    bool sendRequest(const QByteArray& method, const QByteArray& target, const QByteArray& body = {},
                     const QByteArrayList& headers = {});
    /// Sends a request and reads its response.
    RawResponse request(const QByteArray& method, const QByteArray& target, const QByteArray& body = {},
                        const QByteArrayList& headers = {});
    RawResponse get(const QByteArray& target) { return request("GET", target); }

    RawResponse read();
    /// Reads up to the body: for HEAD, and for streams.
    RawResponse readHead();
    /// The next chunk of a stream; empty at its end, and null if none arrived.
    QByteArray readChunk();

    /// Whether the server has sent something or closed the connection. Does not wait.
    bool hasInput() { return waitForInput(0); }
    bool waitForInput(int timeoutMs = patienceMs);
    /// Discards input until the server closes. Returns false if it does not.
    bool waitForClose();
    /// Whether the connection ended with an error rather than in order.
    bool wasReset() const { return reset_; }

    void closeSendingSide();
    void close();
    /// Closes with a reset, as when a process dies with input unread.
    void abort();

private:
    bool receiveUntil(const std::function<bool()>& enough, int timeoutMs = patienceMs);
    QByteArray takeThrough(const QByteArray& end);
    QByteArray take(qsizetype count);

    QUrl url_;
    int descriptor_ = -1;
    QByteArray input_;
    bool ended_ = false;
    bool reset_ = false;
};

} // namespace regwatch::test
