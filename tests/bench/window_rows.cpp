#include "tests/bench/bench.h"
#include "tests/bench/programs.h"

namespace regwatch::bench {
namespace {

/// The window needs a QApplication and a display, so another program measures it and prints the rows.
void measureWindow(Bench& bench)
{
    QProcess process;
    process.setProcessChannelMode(QProcess::ForwardedChannels);
    process.setChildProcessModifier([] { runOn(Core::Both); }); // as a desktop would run it
    process.start("xvfb-run", QStringList{"--auto-servernum", "--server-args=-screen 0 1920x1080x24",
                                          QCoreApplication::applicationDirPath() + "/regwatch_window_bench",
                                          "-platform", "xcb"} +
                                  (bench.isQuick() ? QStringList{"--quick"} : QStringList()));
    require(process.waitForFinished(-1), "cannot run xvfb-run: " + process.errorString());
    require(process.exitStatus() == QProcess::NormalExit && process.exitCode() <= 1, "see the message above");
    if (process.exitCode() == 1)
        bench.noteMiss();
}

const AddRow windowRow("window", measureWindow);

} // namespace
} // namespace regwatch::bench
