#include "tests/support/reserved_port.h"

#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

namespace regwatch::test {

/// Sockets with SO_REUSEADDR can share a port as long as at most one listens, and this one never does.
ReservedPort::ReservedPort() : socket_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0))
{
    const int on = 1;
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    auto* const generic = reinterpret_cast<sockaddr*>(&address);
    if (socket_ < 0 || setsockopt(socket_, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on) != 0 ||
        bind(socket_, generic, size) != 0 || getsockname(socket_, generic, &size) != 0)
        qFatal("Cannot reserve a port");
    number_ = ntohs(address.sin_port);
}

ReservedPort::~ReservedPort()
{
    ::close(socket_);
}

} // namespace regwatch::test
