#pragma once

#include <QTcpSocket>

#include <string_view>

namespace regwatch::http {

/// The socket that QHttpServer reads from. Since it has no client behind it, QHttpServer never sees half a
/// request or a connection that goes away.
class InMemorySocket final : public QTcpSocket {
public:
    explicit InMemorySocket(QObject* parent) : QTcpSocket(parent)
    {
        setOpenMode(ReadOnly);
        setSocketState(ConnectedState);
    }
    ~InMemorySocket() override { setSocketState(UnconnectedState); }

    /// Returns once the reader has dealt with the bytes.
    void deliver(std::string_view bytes)
    {
        unread_ = bytes;
        size_ += std::ssize(bytes);
        emit readyRead();
        unread_ = {};
    }

    qint64 bytesAvailable() const override { return size_ - pos(); }
    /// QHttpServer reads a byte at a time inside a transaction, which QIODevice does several times faster
    /// for a device that is not sequential.
    bool isSequential() const override { return false; }

private:
    qint64 readData(char* data, qint64 maxSize) override
    {
        const size_t count = unread_.copy(data, size_t(maxSize));
        unread_.remove_prefix(count);
        return qint64(count);
    }

    std::string_view unread_;
    qint64 size_ = 0; ///< of all that was delivered
};

} // namespace regwatch::http
