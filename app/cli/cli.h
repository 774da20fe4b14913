#pragma once

#include <QStringList>

/// The verbs of the command line: `regwatch get`, `regwatch list` and so on.
namespace regwatch::cli {

/// One line on standard error, after the name of the program.
void printError(const QString& message);

bool isVerb(const QString& word);

/// One line for each verb, for the program's --help.
QString describeVerbs();

/// Returns the exit code. A QCoreApplication must exist, and arguments[1] must be a verb.
int runVerb(const QStringList& arguments);

} // namespace regwatch::cli
