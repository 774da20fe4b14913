#pragma once

#include "core/http/listen_address.h"

#include <QTcpServer>

#include <functional>
#include <memory>
#include <vector>

namespace regwatch::http {

/// A listening socket that passes on bare descriptors.
class Listener : public QTcpServer {
public:
    using Accept = std::function<void(int descriptor)>;

    /// Listens on each of the hosts that this machine has, all on one port. Throws an Error.
    static std::vector<std::unique_ptr<Listener>> open(const ListenAddress& address, const Accept& accept);

    explicit Listener(Accept accept);

    using QTcpServer::addPendingConnection;

private:
    void incomingConnection(qintptr descriptor) override { accept_(int(descriptor)); }
    void setInheritedOptions();

    Accept accept_;
};

} // namespace regwatch::http
