#include "app/cli/cli.h"

#include "app/cli/invocation.h"

#include <algorithm>
#include <cstdio>

namespace regwatch::cli {
namespace {

QList<Verb> allVerbs()
{
    return QList{getVerb(),      listVerb(),    provideVerb(),   setVerb(), eventsVerb(),
                 statsVerb(),    missingVerb(), incidentsVerb(), ackVerb(), expectVerb(),
                 refusalsVerb(), historyVerb(), reportVerb()} +
           actionVerbs() + QList{configVerb(), backupVerb(), mcpVerb()};
}

std::optional<Verb> findVerb(const QString& word)
{
    const QList<Verb> verbs = allVerbs();
    const auto found = std::ranges::find(verbs, word.toLower(), &Verb::name);
    return found == verbs.end() ? std::nullopt : std::optional(*found);
}

} // namespace

void printError(const QString& message)
{
    std::fputs(("regwatch: " + message + '\n').toUtf8().constData(), stderr);
}

bool isVerb(const QString& word)
{
    return findVerb(word).has_value();
}

QString describeVerbs()
{
    QString text;
    for (const Verb& verb : allVerbs())
        text += "  " + verb.name.leftJustified(11) + verb.summary + '\n';
    return text;
}

int runVerb(const QStringList& arguments)
{
    const Verb verb = findVerb(arguments.at(1)).value();
    try {
        Invocation invocation(verb, arguments.sliced(1));
        if (!invocation.has("help"))
            return verb.run(invocation);
        invocation.print(invocation.helpText().toStdString());
        invocation.finish(Success);
        return invocation.exec();
    } catch (const Error& error) {
        printError(error.message() + '\n' + Verb::tr("See `regwatch %1 --help`.").arg(verb.name));
        return BadUsage;
    }
}

} // namespace regwatch::cli
