#pragma once

#include <QLocalServer>

namespace regwatch::ui {

/// Lets a second launch by the same user on the same display bring up the window of the first.
class SingleInstance : public QLocalServer {
    Q_OBJECT

public:
    /// True if a first one has answered.
    static bool handOver();

    /// Takes the place of the first.
    SingleInstance();

signals:
    void launchedAgain();
};

} // namespace regwatch::ui
