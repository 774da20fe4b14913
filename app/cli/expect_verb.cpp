#include "app/cli/invocation.h"
#include "core/client/device_protocol.h"
#include "core/text/duration.h"
#include "core/text/name_list.h"

#include <QFile>
#include <QStringDecoder>

namespace regwatch::cli {
namespace {

QList<QByteArray> readNamesFromInput()
{
    QFile input;
    if (!input.open(stdin, QIODevice::ReadOnly))
        throw Error(input.errorString());
    const QByteArray bytes = input.readAll();
    // Spreadsheets save "Unicode text" as UTF-16.
    return parseNameList(
        QStringDecoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8))(bytes));
}

ExitCode runExpect(Invocation& call)
{
    Action action{.kind = Action::Kind::Expect,
                  .length = call.duration("within", parseLength),
                  .note = call.value("note").toUtf8()};
    for (const QString& word : call.arguments(1)) {
        if (word.contains(u'*'))
            throw Error(Verb::tr("give each name in full; * is no wildcard here"));
        action.names += word == "-" ? readNamesFromInput() : QList{client::checkedName(word)};
    }
    std::ranges::sort(action.names);
    action.names.erase(std::ranges::unique(action.names).begin(), action.names.end());
    if (action.names.isEmpty())
        throw Error(Verb::tr("standard input has no names"));

    call.source().perform(action, &call, call.orFail<qint64>([&](qint64 count) {
        QString text = Verb::tr("Expecting %n register(s) within %1.", nullptr, int(count))
                           .arg(formatDuration(action.length));
        if (const int known = int(action.names.size() - count); known > 0)
            text += ' ' + Verb::tr("Already watched: %1.").arg(known);
        call.print(text.toStdString() + '\n');
        call.finish(Success);
    }));
    return call.exec();
}

} // namespace

Verb expectVerb()
{
    return {.name = "expect",
            .arguments = Verb::tr("NAME..."),
            .summary = Verb::tr("Name registers that should exist, to hear of those that never do."),
            .details = Verb::tr(
                "The name - reads one name from each line of standard input. Dismiss takes one back."),
            .example = "- --within 2h < sensors.txt",
            .options = {{"within", Verb::tr("How long their devices have. Default: 1h."),
                         Verb::tr("DURATION"), "1h"},
                        noteOption()},
            .run = runExpect};
}

} // namespace regwatch::cli
