#pragma once

#include "core/base/result.h"
#include "core/base/status.h"
#include "core/http/http_server.h"
#include "core/protocol/query.h"
#include "core/registry/command.h"

#include <memory>

namespace regwatch {

class LongPoll;
class RecentPolls;
class Service;

/// Gives the server all of regwatch's routes. The service must not have opened yet, and must before the
/// server listens.
void addRoutes(http::HttpServer& server, Service& service, const StatusReader& status);

/// The handlers, and what they share.
namespace routes {

void putProvider(Service& service, const http::Request& request, const http::Reply& reply);
void getProvider(Service& service, const http::Request& request, const http::Reply& reply);
void deleteProvider(Service& service, const http::Request& request, const http::Reply& reply);
void ping(Service& service, const http::Request& request, const http::Reply& reply);
void getConsumer(RecentPolls& recent, Service& service, const http::Request& request,
                 const http::Reply& reply);
void putConsumer(Service& service, const http::Request& request, const http::Reply& reply);
void getEvents(Service& service, const http::Request& request, const http::Reply& reply);
void getStats(const StatusReader& read, Service& service, const http::Request& request,
              const http::Reply& reply);
void getMetrics(const StatusReader& read, Service& service, const http::Request& request,
                const http::Reply& reply);
void getRegisterMetrics(Service& service, const http::Request& request, const http::Reply& reply);
void getHealth(Service& service, const http::Request& request, const http::Reply& reply);
void getRows(Service& service, const http::Request& request, const http::Reply& reply);
void getMissing(Service& service, const http::Request& request, const http::Reply& reply);
void getIncidents(Service& service, const http::Request& request, const http::Reply& reply);
void getChartSamples(Service& service, const http::Request& request, const http::Reply& reply);
void postAction(Service& service, Action::Kind kind, const http::Request& request, const http::Reply& reply);
void getRefusals(Service& service, const http::Request& request, const http::Reply& reply);

void recordRefusal(Service& service, const http::Access& access, const http::Refused& refused);

/// As much of the status as the sender may see.
Status statusFor(const http::Request& request, Service& service, const StatusReader& read);

/// The "wait" parameter; zero if it is absent.
Duration waitOf(const Query& query);

/// Runs `answer` once the registry is current, or replies with why it cannot be.
void whenCurrent(Service& service, const http::Reply& reply, std::function<void()> answer);

/// Ends the poll when its client hangs up.
void endOnHangUp(const http::Reply& reply, std::weak_ptr<LongPoll> poll);

/// A continuation that replies with the JSON of `encode(result)`, or with the error.
template <typename T, typename Encode>
Then<T> replyWith(const http::Reply& reply, const Encode& encode)
{
    return [reply, encode](const Result<T>& result) {
        if (result)
            reply.send(200, http::jsonType, encode(*result));
        else
            reply.send(result.error());
    };
}

} // namespace routes
} // namespace regwatch
