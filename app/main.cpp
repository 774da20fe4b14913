#include "app/cli/cli.h"
#include "app/cli/quit_signals.h"
#include "app/log_writer.h"
#include "app/options.h"
#include "app/server_thread.h"
#include "core/service/headroom.h"
#include "translations/language.h"

#ifdef REGWATCH_GUI
#include "app/desktop.h"

#include <QApplication>
#include <QMessageBox>
#endif

#include <algorithm>
#include <csignal>
#include <span>

using namespace regwatch;

namespace {

#ifdef REGWATCH_GUI

/// The application class depends on this, and must exist before the options can be parsed in full.
bool wantsWindow(std::span<char*> arguments)
{
    if (arguments.size() > 1 && cli::isVerb(arguments[1]))
        return false;
    const bool hasDisplay =
        std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                            [](const char* name) { return !qEnvironmentVariableIsEmpty(name); });
    return hasDisplay && std::ranges::none_of(arguments, [](std::string_view argument) {
               return argument == "--no-gui" || argument == "--help" || argument == "-h" ||
                      argument == "--version" || argument == "-v";
           });
}

std::unique_ptr<QCoreApplication> createApplication(int& argc, char** argv)
{
    if (!wantsWindow({argv, size_t(argc)}))
        return std::make_unique<QCoreApplication>(argc, argv);
    // Left to itself, Qt aborts when the display cannot be opened.
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& message) {
        if (type == QtWarningMsg)
            cli::printError(message.trimmed());
        if (type == QtFatalMsg) {
            cli::printError(Options::tr("cannot open a window; use --no-gui to run without one"));
            std::_Exit(EXIT_FAILURE);
        }
    });
    auto application = std::make_unique<QApplication>(argc, argv);
    qInstallMessageHandler(nullptr);
    return application;
}

int runWindow(const Options& options)
{
    if (Desktop::handOver(options)) {
        qCInfo(serverLog, "regwatch is already running: showing its window");
        return EXIT_SUCCESS;
    }
    Desktop desktop(options);
    QObject::connect(&desktop.dashboard(), &ui::Dashboard::finished, qApp, &QCoreApplication::exit);
    const int exitCode = QCoreApplication::exec();
    desktop.stop();
    return exitCode;
}

#else

std::unique_ptr<QCoreApplication> createApplication(int& argc, char** argv)
{
    return std::make_unique<QCoreApplication>(argc, argv);
}

#endif

int runHeadless(const Options& options)
{
#ifdef REGWATCH_GUI
    if (options.connectUrl)
        throw Error(Options::tr("--connect shows a window, and there is no display"));
#else
    if (options.connectUrl)
        throw Error(Options::tr("--connect shows a window, and this regwatch was built without one"));
#endif
    ServerThread server(options);
#ifdef REGWATCH_GUI
    if (!options.noGui)
        qCInfo(serverLog, "No display found: running without a window, as with --no-gui");
#endif
    const int exitCode = QCoreApplication::exec();
    server.stop();
    return exitCode;
}

int run(const Options& options)
{
    std::signal(SIGPIPE, SIG_IGN); // a log reader that has gone must not take the server with it
    const LogWriter log(options.logLevel);
    const QuitSignals quitSignals([] { QCoreApplication::exit(); });
#ifdef REGWATCH_GUI
    try {
        if (qobject_cast<QApplication*>(QCoreApplication::instance()))
            return runWindow(options);
    } catch (const Error& error) {
        if (options.errorDialog) {
            QMessageBox box(QMessageBox::Critical, QCoreApplication::applicationName(), error.message());
            box.setTextFormat(Qt::PlainText);
            box.exec();
        }
        throw;
    }
#endif
    return runHeadless(options);
}

} // namespace

int main(int argc, char** argv)
{
    QCoreApplication::setApplicationName("regwatch");
    QCoreApplication::setApplicationVersion(REGWATCH_VERSION);
    Headroom::prepareProcess();
    const auto application = createApplication(argc, argv);
    installLanguage();
    const QStringList arguments = QCoreApplication::arguments();
    try {
        if (arguments.size() > 1 && cli::isVerb(arguments[1]))
            return cli::runVerb(arguments);
        return run(Options::parse(arguments));
    } catch (const Error& error) {
        cli::printError(error.message());
        return EXIT_FAILURE;
    }
}
