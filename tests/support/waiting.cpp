#include "tests/support/waiting.h"

#include <QFile>
#include <QProcess>
#include <QThread>

#include <csignal>

namespace regwatch::test {

void signalProcess(const QProcess& process, int signal)
{
    if (process.processId() <= 0) // kill() would take that for the whole process group
        return;
    ::kill(pid_t(process.processId()), signal);
    const auto isRunning = [&] {
        QFile status(QString("/proc/%1/status").arg(process.processId()));
        return status.open(QIODevice::ReadOnly) && !status.readAll().contains("State:\tT");
    };
    for (const QDeadlineTimer deadline(waitLimitMs); signal == SIGSTOP && isRunning(); QThread::msleep(1)) {
        if (deadline.hasExpired())
            qFatal("%s does not stop", qPrintable(process.program()));
    }
}

} // namespace regwatch::test
