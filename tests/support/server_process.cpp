#include "tests/support/server_process.h"

#include <QCoreApplication>
#include <QFile>
#include <QRegularExpression>
#include <QTest>
#include <QUrl>

#include <csignal>

namespace regwatch::test {
namespace {

constexpr int processPatienceMs = 60'000;

} // namespace

ServerProcess::ServerProcess(QStringList options) : options_(std::move(options))
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("HOME", home());
    for (const char* name : {"XDG_DATA_HOME", "XDG_CONFIG_HOME", "REGWATCH_WEBHOOK"})
        environment.remove(name);
    process_.setProcessEnvironment(environment);
    process_.setStandardErrorFile(home_.filePath("log"));
    start();
}

ServerProcess::~ServerProcess()
{
    kill();
}

QString ServerProcess::program()
{
    return QCoreApplication::applicationDirPath() + "/regwatch";
}

bool ServerProcess::start()
{
    const QString address = "127.0.0.1:" + QString::number(QUrl(url_).port(0));
    process_.start(program(), QStringList{"--no-gui", "--listen", address} + options_);
    static const QRegularExpression listening(R"(Listening on (http://[^\s,]+))");
    QRegularExpressionMatch match;
    const auto listensOrEnded = [&] {
        match = listening.match(log());
        return match.hasMatch() || process_.state() == QProcess::NotRunning;
    };
    if (!process_.waitForStarted() || !QTest::qWaitFor(listensOrEnded, processPatienceMs) ||
        !match.hasMatch())
        return false;
    url_ = match.captured(1);
    return true;
}

bool ServerProcess::start(QStringList otherOptions)
{
    options_ = std::move(otherOptions);
    return start();
}

int ServerProcess::stop(int signal)
{
    if (isRunning()) {
        ::kill(pid_t(process_.processId()), signal);
        if (!process_.waitForFinished(processPatienceMs))
            return -1;
    }
    return process_.exitStatus() == QProcess::NormalExit ? process_.exitCode() : -1;
}

QString ServerProcess::log()
{
    QFile file(home_.filePath("log"));
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

} // namespace regwatch::test
