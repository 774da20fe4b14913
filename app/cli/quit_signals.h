#pragma once

#include <QSocketNotifier>

#include <functional>

namespace regwatch {

/// While it exists, the first SIGINT, SIGTERM or SIGHUP runs `quit` from the event loop. After that the
/// first two kill as usual.
class QuitSignals {
public:
    explicit QuitSignals(std::function<void()> quit);
    ~QuitSignals();
    Q_DISABLE_COPY_MOVE(QuitSignals)

private:
    QSocketNotifier notifier_{QSocketNotifier::Read};
};

} // namespace regwatch
