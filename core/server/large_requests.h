#pragma once

#include "core/protocol/query.h"
#include "core/server/body.h"
#include "core/service/service.h"

// What a large request needs so that no other client waits for it: a share of the clients' memory budget, the
// Worker to read it, and a batch to apply it. A small one takes none of these detours.
namespace regwatch::routes {

/// Throws a 503 unless both the budget and the system have the memory.
http::Charge reserve(const http::Reply& reply, size_t bytes);

/// Runs `work` on the Worker, and then `answer` here. An Error from either becomes the reply, with the names
/// that `work` has put into its parameter.
void offload(Service& service, const http::Reply& reply, std::function<void(std::vector<std::string>&)> work,
             std::function<void(std::vector<std::string>&)> answer);

/// Submits the command, and replies with `status` and no body unless it is refused.
void submitAndReply(Service& service, const Command& command, const http::Reply& reply, int status,
                    http::Charge charge = {});
/// The same for a command that splitIntoParts() has cut up.
void submitAndReply(Service& service, std::vector<std::string> parts, std::vector<std::string> names,
                    const http::Reply& reply, int status, http::Charge charge);

/// PUT /provider and PUT /consumer.
void submitDeviceBody(Service& service, Command::Kind kind, const http::Request& request,
                      const http::Reply& reply, int status);

/// A query that may name very many registers, all of which the token may see.
struct NamedQuery {
    NamedQuery(std::string_view encoded, const http::Token& token, http::Charge charge);

    /// The memory that a poll with this query may take.
    static size_t costOf(std::string_view encoded);

    Query query;
    std::vector<std::string> names;
    QByteArray branch; ///< the prefix, narrowed to the token's
    http::Charge charge;
};

/// Calls `answer(NamedQuery&)`, at once unless the query is large.
void withNamedQuery(Service& service, const http::Request& request, const http::Reply& reply,
                    const auto& answer)
{
    constexpr size_t smallQueryBytes = 32 * limits::KiB;
    http::Charge charge = reserve(reply, NamedQuery::costOf(request.head.query));
    if (request.head.query.size() <= smallQueryBytes) {
        NamedQuery named(request.head.query, request.token, std::move(charge));
        return answer(named);
    }
    const auto named = std::make_shared<std::optional<NamedQuery>>();
    offload(
        service, reply,
        [=, encoded = std::string(request.head.query), token = request.token](auto&) {
            named->emplace(encoded, token, charge);
        },
        [=](auto&) { answer(**named); });
}

} // namespace regwatch::routes
