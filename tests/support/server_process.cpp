#include "tests/support/server_process.h"

#include "tests/support/file_contents.h"
#include "tests/support/raw_client.h"
#include "tests/support/waiting.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace regwatch::test {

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
    const QString address = "127.0.0.1:" + QString::number(port_.number());
    process_.start(program(), QStringList{"--no-gui", "--listen", address} + options_);
    static const QRegularExpression listening(R"(Listening on (http://[^\s,]+))");
    QRegularExpressionMatch match;
    const auto listensOrEnded = [&] {
        match = listening.match(log());
        return match.hasMatch() || process_.state() == QProcess::NotRunning;
    };
    if (!process_.waitForStarted() || !QTest::qWaitFor(listensOrEnded, waitLimitMs) || !match.hasMatch()) {
        qWarning("The server did not start: %s", qPrintable(log()));
        return false;
    }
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
        sendSignal(signal);
        if (!process_.waitForFinished(waitLimitMs))
            return -1;
    }
    return process_.exitStatus() == QProcess::NormalExit ? process_.exitCode() : -1;
}

void ServerProcess::sendSignal(int signal) const
{
    signalProcess(process_, signal);
}

bool ServerProcess::hasBlindExpiry() const
{
    return RawClient(url_).get("/events?type=expired&limit=10000").body.contains(R"("blind":true)");
}

QString ServerProcess::log()
{
    return fileContents(home_.filePath("log"));
}

} // namespace regwatch::test
