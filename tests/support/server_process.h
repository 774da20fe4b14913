#pragma once

#include "tests/support/reserved_port.h"

#include <QProcess>
#include <QTemporaryDir>

namespace regwatch::test {

/// The real program as a headless server on a free port, with a home folder of its own.
class ServerProcess {
public:
    /// Starts it with these further options; its store is then the default one, in that home folder.
    explicit ServerProcess(QStringList options = {"--store", "memory"});
    ~ServerProcess();
    Q_DISABLE_COPY_MOVE(ServerProcess)

    /// The regwatch program of this build.
    static QString program();

    /// Starts it again after a stop, on the same port. False, with a warning, if it ended without serving.
    bool start();
    bool start(QStringList otherOptions);
    /// Sends the signal and returns the exit code, or -1 if the program died or did not end.
    int stop(int signal = 15);
    void kill() { stop(9); }
    /// As signalProcess().
    void sendSignal(int signal) const;

    bool isRunning() const { return process_.state() == QProcess::Running; }
    /// Whether a register has expired in a blind spot. Any stall of a second is one, and adds an incident.
    bool hasBlindExpiry() const;
    QString url() const { return url_; }
    /// All that it has written to standard error since its last start.
    QString log();
    QString home() const { return home_.path(); }
    QProcess& process() { return process_; }

private:
    QStringList options_;
    QTemporaryDir home_;
    ReservedPort port_;
    QProcess process_;
    QString url_;
};

} // namespace regwatch::test
