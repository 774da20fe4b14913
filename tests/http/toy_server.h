#pragma once

#include "core/http/http_server.h"
#include "tests/support/raw_client.h"

namespace regwatch::test {

/// A listening server with routes that show what the guard does, and nothing of the registry:
///
///     GET /echo      the query         PUT /echo   the body      GET /big?N  N bytes
///     GET /poll      waits in `polls`  GET /stream?N  N slices   GET /throw?error|memory
///     /anyone, /viewer, /device, /operator  need that role, and reply with the sender's
class ToyServer : public http::HttpServer {
public:
    static constexpr int sliceBytes = 64 * 1024;

    explicit ToyServer(http::Timeouts timeouts = {}, http::Capacity capacity = {},
                       const http::AccessOptions& options = {.listen = "127.0.0.1:0"});

    /// Serves a new client. Each connection that had something to do has had its turn by then.
    void takeTurn() { RawClient(url()).get("/anyone"); }

    QList<http::Reply> polls;
    int hangUps = 0;
    int handled = 0; ///< requests to /echo and /big
    int slices = 0;

private:
    void writeSlices(const http::Reply& reply, int left);
};

/// How often the event loop wakes for something else while a timer ticks ten times.
int wakeUpsWhileIdle();

/// Why a server with these options does not start; empty if it does.
QString startingProblem(http::AccessOptions options);

} // namespace regwatch::test
