#include "app/cli/invocation.h"
#include "app/cli/row_formats.h"
#include "core/base/names.h"
#include "core/base/text.h"
#include "core/json/json_reader.h"
#include "core/protocol/query.h"

namespace regwatch::cli {
namespace {

/// A register in the body of a reply, so that a million of them need no copies.
struct Listed {
    std::string_view name;
    std::string_view value;
    std::string_view metadata;
};

/// The registers of a reply to GET /consumer, sorted, each once. They last as long as the reader.
std::vector<Listed> readListing(JsonReader& reader, std::string_view branch)
{
    std::optional<std::vector<Listed>> all;
    const auto readRegister = [&](std::string_view name) {
        Listed listed{name};
        reader.object([&](std::string_view key) {
            if (key == "value")
                listed.value = reader.raw();
            else if (key == "metadata")
                listed.metadata = reader.raw();
            else
                reader.skip();
        });
        if (isInBranch(name, branch)) // a server of release 0.1.0 ignores the prefix
            all->push_back(listed);
    };
    reader.object([&](std::string_view key) {
        if (key != "registers")
            return reader.skip();
        all.emplace();
        reader.object(readRegister);
    });
    if (!all)
        throw Error(Message::tr("the reply has no \"%1\"").arg("registers"));
    // One that went and came back while the reply was sent may be in it twice.
    std::ranges::sort(*all, {}, &Listed::name);
    all->erase(std::ranges::unique(*all, {}, &Listed::name).begin(), all->end());
    return std::move(*all);
}

} // namespace

/// From the consumers' listing, which is a third the size of the operators' with its states and times.
ExitCode listValues(Invocation& call, const QString& prefix)
{
    const std::string branch = prefix.toStdString();
    const bool withMetadata = call.has("metadata");
    const client::Endpoint server = call.endpoint();
    client::Call request{.path = "/consumer"};
    appendParameter(request.query, "prefix", branch);
    client::HttpConnection connection(server);
    connection.send(request, [&](const client::Reply& reply) {
        if (!reply.succeeded())
            return call.fail(client::explainFailure(server, reply));
        try {
            JsonReader reader(view(reply.body));
            const std::vector<Listed> all = readListing(reader, branch);
            for (const auto& [name, value, metadata] : all)
                call.print(valueLine(name, value, withMetadata ? std::optional(metadata) : std::nullopt));
            if (all.empty() && !prefix.isEmpty())
                printError(Verb::tr("no register is live at or below %1; a prefix stops at dots")
                               .arg(shownName(prefix)));
            call.finish(Success);
        } catch (const Error& error) {
            call.fail(client::explainBadReply(server, error.message()));
        }
    });
    return call.exec();
}

} // namespace regwatch::cli
