#include "app/cli/follow.h"

#include "app/cli/row_formats.h"
#include "core/base/text.h"

namespace regwatch::cli {

void printReading(Invocation& call, const QString& name, const client::Reading& reading, bool withName)
{
    const std::string_view value = view(reading.value.text());
    const std::string label = withName ? name.toStdString() : "";
    if (call.has("metadata"))
        call.print(detailedLine(label, value, view(reading.metadata.text())));
    else
        call.print(withName ? plainLine(label, value) : std::string(value) + '\n');
}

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

} // namespace regwatch::cli
