#include "app/cli/quit_signals.h"

#include <array>
#include <csignal>

#include <unistd.h>

namespace regwatch {
namespace {

/// A signal handler may do next to nothing, but it may write to a pipe.
std::array<int, 2> quitPipe{-1, -1};

void handleQuitSignalsWith(void (*handler)(int))
{
    std::signal(SIGINT, handler);
    std::signal(SIGTERM, handler);
    // nohup has it ignored, and a closing terminal sends it twice: the second must not cut the stop short.
    if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN && handler != SIG_DFL)
        std::signal(SIGHUP, handler);
}

} // namespace

QuitSignals::QuitSignals(std::function<void()> quit)
{
    if (pipe(quitPipe.data()) != 0)
        return;
    notifier_.setSocket(quitPipe[0]);
    notifier_.setEnabled(true);
    QObject::connect(&notifier_, &QSocketNotifier::activated, &notifier_, [this, quit = std::move(quit)] {
        notifier_.setEnabled(false);
        quit();
    });
    handleQuitSignalsWith([](int) {
        handleQuitSignalsWith(SIG_DFL);
        [[maybe_unused]] const ssize_t written = write(quitPipe[1], "", 1);
    });
}

QuitSignals::~QuitSignals()
{
    handleQuitSignalsWith(SIG_DFL);
    notifier_.setEnabled(false);
    for (int& end : quitPipe)
        close(std::exchange(end, -1));
}

} // namespace regwatch
