#pragma once

#include <QtGlobal>

namespace regwatch::test {

/// A loopback port that the system gives to nobody else while this exists. Connections to it are refused,
/// but a server can be told to listen on it, again and again.
class ReservedPort {
public:
    ReservedPort();
    ~ReservedPort();
    Q_DISABLE_COPY_MOVE(ReservedPort)

    quint16 number() const { return number_; }

private:
    int socket_;
    quint16 number_ = 0;
};

} // namespace regwatch::test
