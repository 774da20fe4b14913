#pragma once

#include <QSocketNotifier>

#include <functional>

namespace regwatch {

/// While it exists, the first SIGINT or SIGTERM runs `quit` from the event loop. A second one kills as usual.
class QuitSignals {
public:
    explicit QuitSignals(std::function<void()> quit);
    ~QuitSignals();
    Q_DISABLE_COPY_MOVE(QuitSignals)

private:
    QSocketNotifier notifier_{QSocketNotifier::Read};
};

} // namespace regwatch
