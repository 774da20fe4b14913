#include "app/cli/invocation.h"
#include "core/base/text.h"
#include "core/json/json_reader.h"
#include "core/protocol/stats.h"
#include "core/text/timestamp.h"
#include <regwatch/event_feed.h>

namespace regwatch::cli {
namespace {

ExitCode runEvents(Invocation& call)
{
    call.arguments(0, 0);
    call.rejectTogether("stay", "to");
    const Period period = call.period();
    const bool stay = call.has("stay");
    client::Connection& connection = call.connection(stay);
    client::EventFeed feed(connection);
    if (!feed.start({.since = call.value("since"),
                     .types = call.values("type").join(',').split(',', Qt::SkipEmptyParts),
                     .prefix = call.value("prefix"),
                     .from = call.has("from") ? toDateTime(period.from) : QDateTime(),
                     .to = call.has("to") ? toDateTime(period.to) : QDateTime()}))
        throw Error(connection.errorString());

    QObject::connect(&feed, &client::EventFeed::received, &call,
                     [&](const client::FeedEvent& event) { call.print(view(event.json.text() + '\n')); });
    QObject::connect(&feed, &client::EventFeed::gap, &call, [] {
        printError(Verb::tr("some events may be lost here: the server no longer has them"));
    });
    if (stay)
        call.watchOutput();
    else
        QObject::connect(&feed, &client::EventFeed::caughtUp, &call, [&] { call.finish(Success); });
    return call.exec();
}

/// JSON for programs, with one figure a line for people and grep.
std::string oneMemberALine(const std::string& object)
{
    std::string text;
    JsonReader reader(object);
    reader.object([&](std::string_view key) {
        text.append(text.empty() ? "{\n  " : ",\n  ").append(view(quoteJson(key))).append(": ");
        text += reader.raw();
    });
    return text + "\n}\n";
}

ExitCode runStats(Invocation& call)
{
    call.arguments(0, 0);
    call.source().fetchStatus(&call, call.orFail<Status>([&](const Status& status) {
        call.print(oneMemberALine(encodeStatus(status)));
        call.finish(Success);
    }));
    return call.exec();
}

} // namespace

Verb eventsVerb()
{
    return {.name = "events",
            .summary = Verb::tr("Print the lifecycle feed as JSON lines."),
            .details = Verb::tr("It starts at the oldest event that the server has kept."),
            .example = "--stay --since now --type expired",
            .options =
                QList<QCommandLineOption>{
                    {{"s", "stay"}, Verb::tr("Stay, and print each new event.")},
                    {"since", Verb::tr("Start after the event with this id; \"now\" skips the history."),
                     Verb::tr("ID")},
                    {"type", Verb::tr("Only these types, such as expired,created."), Verb::tr("TYPES")},
                    {{"p", "prefix"}, Verb::tr("Only registers at or below this."), Verb::tr("PREFIX")}} +
                periodOptions(),
            .run = runEvents};
}

Verb statsVerb()
{
    return {.name = "stats",
            .summary = Verb::tr("Print the server's figures and mutes as JSON."),
            .example = "| jq .expiration_ratio",
            .run = runStats};
}

} // namespace regwatch::cli
