#include "tests/support/redis_process.h"

#include "tests/support/waiting.h"

#include <QFile>

namespace regwatch::test {

RedisProcess::RedisProcess(const QStringList& settings)
    : isSentinel_(settings.join('\n').contains("sentinel "))
{
    QFile file(folder_.filePath("redis.conf"));
    if (file.open(QIODevice::WriteOnly))
        file.write(
            (QStringList{"bind 127.0.0.1", isSentinel_ ? "" : "save \"\""} + settings).join('\n').toUtf8() +
            '\n');
    file.close();
    process_.setWorkingDirectory(folder_.path());
    if (!start())
        qFatal("Cannot start redis-server");
}

RedisProcess::~RedisProcess()
{
    kill();
}

bool RedisProcess::start()
{
    QStringList arguments{folder_.filePath("redis.conf"), "--port", port()};
    if (isSentinel_)
        arguments << "--sentinel";
    process_.start(qEnvironmentVariable("REGWATCH_TEST_REDIS", "redis-server"), arguments);
    QByteArray log;
    while (process_.waitForReadyRead(waitLimitMs)) {
        log += process_.readAll();
        if (log.contains(isSentinel_ ? "+monitor" : "Ready to accept connections"))
            return true;
    }
    qWarning("Redis did not start (%s): %s", qPrintable(process_.errorString()), log.constData());
    return false;
}

void RedisProcess::kill()
{
    process_.kill();
    process_.waitForFinished();
}

void RedisProcess::sendSignal(int signal) const
{
    signalProcess(process_, signal);
}

QString RedisProcess::ask(const QString& command) const
{
    QProcess client;
    client.start("redis-cli", QStringList{"-p", port()} + command.split(' '));
    client.waitForFinished();
    return QString::fromUtf8(client.readAll()).trimmed();
}

} // namespace regwatch::test
