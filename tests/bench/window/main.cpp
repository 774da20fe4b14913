#include "tests/bench/window/scenes.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QLoggingCategory>

using namespace regwatch::bench;

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    QApplication::setQuitOnLastWindowClosed(false);
    const QMap<QString, void (*)(Bench&, Wiring)> scenes{
        {"branches", measureBranches},   {"expiry", measureExpiry}, {"idle", measureIdling},
        {"incidents", measureIncidents}, {"shapes", measureShapes}, {"sort", measureSorting},
        {"updates", measureUpdates},     {"write", measureWrites}};

    QCommandLineParser parser;
    parser.setApplicationDescription(
        "Measures the window on the present display. regwatch_bench runs it under "
        "Xvfb. Exits with 1 if a target is missed, and 2 if a scene fails.");
    parser.addHelpOption();
    parser.addOption({"quick", "Shorter runs, and no million rows."});
    parser.addOption({"embedded", "Leave out the runs attached to another process."});
    parser.addPositionalArgument("scenes", "By default all: " + scenes.keys().join(", "), "[SCENE...]");
    parser.process(application);
    const QStringList wanted =
        parser.positionalArguments().isEmpty() ? scenes.keys() : parser.positionalArguments();
    QLoggingCategory::setFilterRules("regwatch*=false"); // the embedded server's log

    Bench bench(parser.isSet("quick"));
    try {
        for (const QString& name : wanted) {
            require(scenes.contains(name), "there is no scene called " + name);
            scenes[name](bench, Wiring::Embedded);
            if (!parser.isSet("embedded"))
                scenes[name](bench, Wiring::Attached);
        }
    } catch (const regwatch::Error& error) {
        qCritical("%s", error.what());
        return 2;
    }
    return int(bench.missed() > 0);
}
