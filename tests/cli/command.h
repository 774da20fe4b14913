#pragma once

#include "tests/support/server_process.h"

namespace regwatch::test {

/// `regwatch VERB…` as a real process with no display, killed when this goes.
class Command : public QProcess {
public:
    /// Its standard input is a pipe unless `input` names a file.
    Command(const QString& registry, const QStringList& arguments, const QString& token = {},
            const QString& input = {})
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
            environment.remove(name);
        environment.insert("REGISTRY", registry);
        environment.insert("REGWATCH_TOKEN", token);
        setProcessEnvironment(environment);
        setStandardInputFile(input);
        start(ServerProcess::program(), arguments);
    }

    ~Command() override
    {
        kill();
        waitForFinished();
    }

    /// Waits for the end. -1 stands for a crash or a hang.
    int wait()
    {
        const bool ended = state() == NotRunning || waitForFinished(30'000);
        return ended && exitStatus() == NormalExit ? exitCode() : -1;
    }

    QString output() { return output_ += readAllStandardOutput(); }
    QString errors() { return errors_ += readAllStandardError(); }

    /// All that it printed, and then its exit code unless that is zero.
    QString outcome()
    {
        const int code = wait();
        return output() + errors() + (code == 0 ? QString() : "exit " + QString::number(code));
    }

private:
    QByteArray output_;
    QByteArray errors_;
};

} // namespace regwatch::test
