#include "tests/bench/bench.h"
#include "tests/bench/programs.h"

#include <QCommandLineParser>

#include <cstdio>

#include <sys/resource.h>

using namespace regwatch::bench;

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    QStringList usual;
    QStringList onRequest;
    for (const auto& [name, row] : rowsByName())
        (row.byDefault ? usual : onRequest) += name;

    QCommandLineParser parser;
    parser.setApplicationDescription(
        "Measures regwatch against its targets, with servers on one core and load "
        "on another. Exits with 1 if a target is missed, and 2 if a row fails.");
    parser.addHelpOption();
    parser.addOption({"quick", "One short run a row, at smaller sizes."});
    parser.addOption(
        {"trace", "For mqtt-trace and history-size: a CSV of milliseconds, a sensor's id and its readings.",
         "FILE"});
    parser.addPositionalArgument(
        "rows", QString("By default: %1. Only when named: %2.").arg(usual.join(", "), onRequest.join(", ")),
        "[ROW...]");
    parser.process(application);
    const QStringList wanted = parser.positionalArguments().isEmpty() ? usual : parser.positionalArguments();
    for (const QString& name : wanted) {
        if (!rowsByName().contains(name)) {
            qCritical("There is no row called %s", qPrintable(name));
            parser.showHelp(2);
        }
    }

    rlimit descriptors{};
    getrlimit(RLIMIT_NOFILE, &descriptors);
    descriptors.rlim_cur = descriptors.rlim_max;
    setrlimit(RLIMIT_NOFILE, &descriptors);
    runOn(Core::Load);

    std::fputs(runProgram("redis-server", {"--version"}), stdout); // the first on the PATH is the peer

    Bench bench(parser.isSet("quick"));
    bench.tracePath = parser.value("trace");
    bool failed = false;
    for (const QString& name : wanted) {
        try {
            rowsByName().at(name).run(bench);
        } catch (const regwatch::Error& error) {
            qCritical("%s FAILED: %s", qPrintable(name), error.what());
            failed = true;
        }
    }
    return failed ? 2 : int(bench.missed() > 0);
}
