#include "app/cli/invocation.h"
#include "app/cli/row_formats.h"
#include "core/base/text.h"

namespace regwatch::cli {
namespace {

void printReading(Invocation& call, const QString& name, const client::Reading& reading, bool withName)
{
    call.print(valueLine(withName ? name.toStdString() : "", view(reading.value.text()),
                         call.has("metadata") ? std::optional(view(reading.metadata.text())) : std::nullopt));
}

ExitCode runGet(Invocation& call)
{
    const QStringList names = call.arguments(1);
    client::Connection& connection = call.connection(call.has("stay"));
    client::Consumer consumer(connection);
    if (!consumer.consume(names))
        throw Error(connection.errorString());
    if (call.has("stay"))
        return follow(call, consumer, names.size() > 1);

    QObject::connect(&consumer, &client::Consumer::ready, &call, [&] {
        ExitCode code = Success;
        for (const QString& name : names) {
            if (const auto reading = consumer.reading(name)) {
                printReading(call, name, *reading, names.size() > 1);
            } else {
                printError(Verb::tr("%1 is absent").arg(shownName(name)));
                code = Negative;
            }
        }
        call.finish(code);
    });
    return call.exec();
}

} // namespace

ExitCode follow(Invocation& call, client::Consumer& consumer, bool withNames)
{
    QObject::connect(&consumer, &client::Consumer::changed, &call,
                     [&](const QString& name, const client::Json& value, const client::Json& metadata) {
                         printReading(call, name, {value, metadata}, withNames);
                     });
    QObject::connect(&consumer, &client::Consumer::absent, &call,
                     [](const QString& name) { printError(Verb::tr("%1 is absent").arg(shownName(name))); });
    call.watchOutput();
    return call.exec();
}

Verb getVerb()
{
    return {.name = "get",
            .arguments = Verb::tr("NAME..."),
            .summary = Verb::tr("Print registers' values."),
            .details = Verb::tr("One register gives its JSON value; several give name=JSON lines."),
            .example = "site3.gw7.temp --stay",
            .options = {{{"m", "metadata"}, Verb::tr("Print objects with the metadata too.")},
                        {{"s", "stay"}, Verb::tr("Stay, and print each change.")}},
            .run = runGet};
}

} // namespace regwatch::cli
