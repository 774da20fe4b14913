#include "tests/mqtt/mosquitto_process.h"

#include "tests/support/file_contents.h"
#include "tests/support/waiting.h"

#include <QFile>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTest>

namespace regwatch::test {
namespace {

void runToEnd(const QString& program, const QStringList& arguments)
{
    QProcess process;
    process.start(program, arguments);
    if (!process.waitForFinished(waitLimitMs) || process.exitCode() != 0)
        qFatal("%s failed: %s", qPrintable(program), process.readAllStandardError().constData());
}

} // namespace

MosquittoProcess::MosquittoProcess(unsigned options) : options_(options)
{
    // Started by root, it would become a user who cannot read this folder.
    QStringList settings{"user root", "listener " + port() + " 127.0.0.1"};
    settings += (options & ForLoad) != 0 ? "max_queued_messages 0\nlog_type information\nlog_type subscribe"
                                         : "log_type all";
    if ((options & Password) != 0) {
        runToEnd("mosquitto_passwd", {"-b", "-c", folder_.filePath("passwords"), user, password});
        settings += "password_file " + folder_.filePath("passwords");
    } else {
        settings += "allow_anonymous true";
    }
    if ((options & Tls) != 0) {
        runToEnd("openssl", {"req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1",
                             "-nodes", "-subj", "/CN=localhost", "-addext", "subjectAltName=DNS:localhost",
                             "-keyout", folder_.filePath("key.pem"), "-out", certificateFile()});
        settings << "certfile " + certificateFile() << "keyfile " + folder_.filePath("key.pem");
    }
    if (QFile file(folder_.filePath("mosquitto.conf")); file.open(QIODevice::WriteOnly))
        file.write(settings.join('\n').toUtf8() + '\n');
    process_.setStandardErrorFile(folder_.filePath("log"));
    start();
}

MosquittoProcess::~MosquittoProcess()
{
    kill();
}

void MosquittoProcess::start()
{
    const QStringList folders = qEnvironmentVariable("PATH").split(':') << "/usr/sbin";
    process_.start(QStandardPaths::findExecutable("mosquitto", folders),
                   {"-c", folder_.filePath("mosquitto.conf")});
    if (!process_.waitForStarted() ||
        !QTest::qWaitFor([this] { return log().contains(" running"); }, waitLimitMs))
        qFatal("Cannot start mosquitto: %s %s", qPrintable(process_.errorString()), qPrintable(log()));
}

void MosquittoProcess::kill()
{
    process_.kill();
    process_.waitForFinished();
}

QString MosquittoProcess::log() const
{
    return fileContents(folder_.filePath("log"));
}

qsizetype MosquittoProcess::subscriptions() const
{
    return log().count(QRegularExpression(R"(\n\d+: \S+ 0 \S+(?=\n))"));
}

QStringList MosquittoProcess::clientArguments() const
{
    QStringList arguments{"-h", (options_ & Tls) != 0 ? "localhost" : "127.0.0.1", "-p", port()};
    if ((options_ & Password) != 0)
        arguments << "-u" << user << "-P" << password;
    if ((options_ & Tls) != 0)
        arguments << "--cafile" << certificateFile();
    return arguments;
}

void MosquittoProcess::publish(const QString& topic, const QString& payload, bool retain) const
{
    runToEnd("mosquitto_pub", clientArguments() << "-q" << "1" << "-t" << topic << "-m" << payload
                                                << (retain ? QStringList{"-r"} : QStringList()));
}

} // namespace regwatch::test
