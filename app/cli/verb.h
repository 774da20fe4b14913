#pragma once

#include <QCommandLineOption>
#include <QCoreApplication>

#include <functional>

namespace regwatch::cli {

class Invocation;

enum ExitCode : uint8_t {
    Success = 0,
    Negative = 1, ///< absent, unconfirmed, nothing matched
    BadUsage = 2,
    ServerFailure = 3,
};

struct Verb {
    Q_DECLARE_TR_FUNCTIONS(regwatch::cli::Verb)

public:
    QString name;
    QString arguments; ///< for the usage line
    QString summary;
    QString details;
    QString example; ///< what follows the verb
    QList<QCommandLineOption> options;
    /// Throws an Error for bad usage.
    std::function<ExitCode(Invocation&)> run;
};

inline QCommandLineOption noteOption()
{
    return {"note", Verb::tr("Tell colleagues why, in the events."), Verb::tr("NOTE")};
}

/// For parseRowFormat().
inline QCommandLineOption formatOption()
{
    return {
        {"f", "format"}, Verb::tr("Print a table (the default), json or csv."), Verb::tr("FORMAT"), "table"};
}

inline QString howToWriteATime()
{
    return Verb::tr("A time is written like 2027-01-31, '2027-01-31 14:30' or, for a week ago, 7d.");
}

/// For Invocation::period().
inline QList<QCommandLineOption> periodOptions()
{
    return {{"from", Verb::tr("Start at this time. Default: the oldest kept."), Verb::tr("TIME")},
            {"to", Verb::tr("End at this time, or as this day begins. Default: now."), Verb::tr("TIME")}};
}

Verb getVerb();
Verb listVerb();
Verb missingVerb();
Verb incidentsVerb();
Verb ackVerb();
Verb expectVerb();
Verb provideVerb();
Verb setVerb();
QList<Verb> actionVerbs();
Verb eventsVerb();
Verb statsVerb();
Verb configVerb();
Verb backupVerb();
Verb mcpVerb();
Verb refusalsVerb();
Verb historyVerb();
Verb reportVerb();

} // namespace regwatch::cli
