#pragma once

#include <QTcpServer>
#include <QUrl>

namespace regwatch::test {

/// A loopback TCP proxy that fails on demand.
class FaultyProxy : public QTcpServer {
public:
    explicit FaultyProxy(const QUrl& target);

    QUrl url() const;

    /// Drops every connection, and each new one, until heal().
    void cut();
    /// Passes nothing on and tells nobody. Connections that lived through this stay dead after heal(), as
    /// when a router has lost their state.
    void stall();
    void heal() { mode_ = Mode::Forward; }

    /// How many requests with this method went through.
    qsizetype count(const QByteArray& method) const { return requests_.count(method); }

private:
    enum class Mode : uint8_t { Forward, Cut, Stall };

    void admit(QTcpSocket* client);

    QUrl target_;
    Mode mode_ = Mode::Forward;
    int stalls_ = 0;
    QByteArrayList requests_;
};

} // namespace regwatch::test
