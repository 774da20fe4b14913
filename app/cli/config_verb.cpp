#include "app/cli/invocation.h"
#include "core/base/text.h"
#include "core/config/draft.h"
#include "core/config/replies.h"

#include <QFile>
#include <QStringDecoder>

namespace regwatch::cli {
namespace {

QByteArray readConfigurationFile(const QString& path)
{
    QFile file(path);
    if (!(path == "-" ? file.open(stdin, QFile::ReadOnly) : file.open(QFile::ReadOnly)))
        throw Error(Verb::tr("cannot read %1: %2").arg(path, file.errorString()));
    QByteArray bytes = file.read(config::mostBytes + 1);
    if (size_t(bytes.size()) > config::mostBytes)
        throw config::tooLarge();
    // PowerShell's ">" saves as UTF-16.
    const auto encoding = QStringConverter::encodingForData(bytes);
    return encoding > QStringConverter::Utf8 ? QString(QStringDecoder(*encoding)(bytes)).toUtf8() : bytes;
}

void printApplied(Invocation& call, const config::Applied& applied)
{
    QStringList lines;
    for (const auto& [sentence, titles] : {std::pair(Verb::tr("Added %1."), applied.added),
                                           std::pair(Verb::tr("Changed %1."), applied.changed),
                                           std::pair(Verb::tr("Removed %1."), applied.removed)}) {
        for (const QString& title : titles)
            lines += sentence.arg(title);
    }
    lines += (applied.isNew ? Verb::tr("The configuration is now at version %1.")
                            : Verb::tr("Nothing changed: the configuration stays at version %1."))
                 .arg(applied.version);
    call.print(lines.join('\n').toStdString() + '\n');
    for (const QString& title : applied.lackingSecrets)
        printError(Verb::tr("%1 does not work until its missing secrets are typed again").arg(title));
}

void showConfiguration(Invocation& call)
{
    call.arguments(1, 1);
    call.source().fetchConfiguration(&call, call.orFail<QByteArray>([&](const QByteArray& toml) {
        call.print(view(toml));
        call.finish(Success);
    }));
}

void applyConfiguration(Invocation& call)
{
    const QByteArray toml = readConfigurationFile(call.arguments(2, 2).last());
    call.source().applyConfiguration(toml, &call, [&](const Result<config::Applied>& applied) {
        if (applied) {
            printApplied(call, *applied);
            call.finish(Success);
        } else if (applied.error().kind() == Error::Kind::Conflict) {
            call.fail(Negative, applied.error().message());
        } else {
            call.fail(Error(applied.error().message().replace("\n", "\nregwatch: "), applied.error().kind()));
        }
    });
}

Then<config::TestResult> testReport(Invocation& call)
{
    return call.orFail<config::TestResult>([&call](const config::TestResult& result) {
        if (!result.delivered)
            return call.fail(Negative, result.answer);
        call.print(result.answer.toStdString() + '\n');
        call.finish(Success);
    });
}

void testBroker(Invocation& call)
{
    call.arguments(1, 1);
    call.source().testBroker({}, &call, testReport(call));
}

ExitCode runConfig(Invocation& call)
{
    const QString task = call.arguments(1).first().toLower();
    if (task == "show")
        showConfiguration(call);
    else if (task == "apply")
        applyConfiguration(call);
    else if (task == "test")
        call.source().testChannel(call.arguments(2, 2).last(), {}, &call, testReport(call));
    else if (task == "test-mqtt")
        testBroker(call);
    else
        throw Error(
            Message::tr("\"%1\" is not one of: %2").arg(shownName(task), "show, apply, test, test-mqtt"));
    return call.exec();
}

} // namespace

Verb configVerb()
{
    return {.name = "config",
            .arguments = Verb::tr("show | apply FILE | test CHANNEL | test-mqtt"),
            .summary = Verb::tr("Show or replace the rules and channels, or test a channel."),
            .details =
                Verb::tr("`show` prints TOML, with secrets hidden. `apply` takes that back, whole or not at "
                         "all;\n\"-\" is standard input. `test` sends a message and prints the answer.\n"
                         "`test-mqtt` connects to the broker."),
            .example = "apply regwatch.toml",
            .run = runConfig};
}

} // namespace regwatch::cli
