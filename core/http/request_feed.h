#pragma once

#include <QTcpSocket>

#include <string>
#include <string_view>

namespace regwatch::http {

struct Head;

/// The socket that QHttpServer reads from. It is in memory, and the guard puts whole requests into it as a
/// reverse proxy would: with a plain Content-Length, and without the headers that it has dealt with itself.
/// So QHttpServer never sees an upgrade, half a request, or a client's socket that could go away.
class RequestFeed final : public QTcpSocket {
public:
    RequestFeed();
    ~RequestFeed() override;

    /// Returns once QHttpServer has parsed and routed the request.
    void pass(const Head& head, std::string_view body);

    qint64 bytesAvailable() const override;
    /// QHttpServer reads a byte at a time inside a transaction, which QIODevice does several times faster
    /// for a device that is not sequential.
    bool isSequential() const override { return false; }

private:
    qint64 readData(char* data, qint64 maxSize) override;

    std::string head_;
    std::string_view unreadHead_;
    std::string_view unreadBody_;
    qint64 size_ = 0; ///< of all requests so far
};

} // namespace regwatch::http
