#include "core/http/access.h"
#include "core/http/connection_pool.h"
#include "core/http/listener.h"
#include "core/http/router.h"
#include "tests/fuzz/fuzzer.h"

#include <QTemporaryFile>

#include <array>

#include <sys/socket.h>
#include <unistd.h>

namespace regwatch::fuzz {
namespace {

using namespace http;

Access accessWithOneToken()
{
    QTemporaryFile file;
    check(file.open() && file.write("operator t") > 0 && file.flush());
    return Access({.listen = "127.0.0.1:0", .tokensFile = file.fileName(), .open = true});
}

/// The parts of an HttpServer, so that it can be given one end of a socket pair.
struct Guard {
    int argumentCount = 0;
    QCoreApplication application{argumentCount, nullptr};
    Access access = accessWithOneToken();
    std::vector<std::unique_ptr<Listener>> listeners = Listener::open(access.address(), ::close);
    Router router{access};
    ConnectionPool pool{router, {}, {}};

    Guard()
    {
        const auto echo = [](const Request& request, const Reply& reply) {
            reply.send(200, "text/plain", request.body);
        };
        const auto poll = [](const Request&, const Reply& reply) {
            reply.onHangUp([reply] { reply.send(204); });
        };
        const auto stream = [](const Request&, const Reply& reply) {
            reply.beginStream("text/plain");
            reply.write("slice", [reply] { reply.endStream(); });
        };
        router.add(Method::Put, "/echo", {Role::Device, echo});
        router.add(Method::Get, "/echo", {Role::Operator, echo});
        router.add(Method::Get, "/poll", {Role::Device, poll});
        router.add(Method::Get, "/stream", {Role::Viewer, stream});
        router.attach(*listeners.front());
    }

    /// Sends `input` in two parts and closes the sending side. The guard must come to an end by itself.
    std::string exchange(std::string_view input)
    {
        int ends[2];
        check(socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0);
        pool.add(ends[0]);
        for (const std::string_view part :
             {input.substr(0, input.size() / 2), input.substr(input.size() / 2)}) {
            send(ends[1], part.data(), part.size(), MSG_NOSIGNAL);
            QCoreApplication::processEvents();
        }
        shutdown(ends[1], SHUT_WR);
        std::string output;
        for (int turn = 0;; ++turn) {
            std::array<char, 4096> buffer;
            for (ssize_t count; (count = recv(ends[1], buffer.data(), buffer.size(), MSG_DONTWAIT)) > 0;)
                output.append(buffer.data(), size_t(count));
            if (pool.size() == 0)
                break;
            check(turn < 10'000);
            QCoreApplication::processEvents();
        }
        ::close(ends[1]);
        return output;
    }
};

} // namespace

void tryInput(std::string_view input)
{
    // Never destroyed: Qt's own statics are gone by the time it would be.
    static Guard& guard = *new Guard;
    const std::string output = guard.exchange(input);
    check(output.empty() || output.starts_with("HTTP/1.1 "));
    // All connections share QHttpServer's parser, so nothing of one client may be left in it for the next.
    check(guard.exchange("PUT /echo HTTP/1.0\nContent-Length: 4\n\nnext").ends_with("\r\n\r\nnext"));
}

} // namespace regwatch::fuzz
