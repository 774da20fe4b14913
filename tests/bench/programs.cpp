#include "tests/bench/programs.h"

#include "tests/bench/bench.h"
#include "tests/support/file_contents.h"
#include "tests/support/raw_client.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTcpServer>

#include <csignal>
#include <ctime>

#include <sched.h>
#include <sys/prctl.h>
#include <unistd.h>

namespace regwatch::bench {
namespace {

quint16 freePort()
{
    QTcpServer probe;
    require(probe.listen(QHostAddress::LocalHost), "no port is free");
    return probe.serverPort();
}

void launch(QProcess& process, Core core, const QString& program, const QStringList& arguments)
{
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.setChildProcessModifier([core] {
        runOn(core);
        prctl(PR_SET_PDEATHSIG, SIGKILL);
    });
    process.start(program, arguments);
    require(process.waitForStarted(), QString("cannot start %1: %2").arg(program, process.errorString()));
}

} // namespace

void runOn(Core core)
{
    // The first and the last that the benchmark was given, noted before it binds itself to one.
    static const std::pair<int, int> cores = [] {
        cpu_set_t allowed;
        sched_getaffinity(0, sizeof allowed, &allowed);
        QList<int> numbers;
        for (int number = 0; number < CPU_SETSIZE; ++number) {
            if (CPU_ISSET(number, &allowed))
                numbers += number;
        }
        return std::pair(numbers.first(), numbers.last());
    }();
    cpu_set_t chosen;
    CPU_ZERO(&chosen);
    if (core != Core::Load)
        CPU_SET(cores.first, &chosen);
    if (core != Core::Server)
        CPU_SET(cores.second, &chosen);
    sched_setaffinity(0, sizeof chosen, &chosen);
}

QByteArray runProgram(const QString& program, const QStringList& arguments, const QByteArray& input)
{
    QProcess process;
    launch(process, Core::Load, program, arguments);
    process.write(input);
    process.closeWriteChannel();
    process.waitForFinished(-1);
    const QByteArray output = process.readAll();
    require(process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0,
            QString("%1 failed: %2").arg(program, output.right(500)));
    return output;
}

Server::Server() : port_(freePort()) {}

Server::~Server()
{
    kill();
}

void Server::kill()
{
    process_.kill();
    process_.waitForFinished();
}

void Server::start(const QString& program, const QStringList& arguments)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("XDG_DATA_HOME", folder_.path());
    environment.insert("XDG_CONFIG_HOME", folder_.path());
    process_.setProcessEnvironment(environment);
    process_.setWorkingDirectory(folder_.path());
    process_.setStandardOutputFile(filePath("log"));
    launch(process_, Core::Server, program, arguments);
    const QDeadlineTimer deadline(60s);
    while (!test::RawClient(url()).isConnected()) {
        if (process_.waitForFinished(2) || deadline.hasExpired())
            throw Error(
                QString("%1 did not start: %2").arg(program, test::fileContents(filePath("log")).right(500)));
    }
}

void Server::stop()
{
    process_.terminate();
    require(process_.waitForFinished(120'000), process_.program() + " did not stop");
}

qint64 Server::memoryBytes(const QString& field) const
{
    const QString status = test::fileContents(QString("/proc/%1/status").arg(process_.processId()));
    const qint64 kibibytes = status.section(field + ':', 1).section("kB", 0, 0).toLongLong();
    require(kibibytes > 0, process_.program() + " has ended");
    return kibibytes * 1024;
}

qint64 Server::writtenBytes() const
{
    const QString counters = test::fileContents(QString("/proc/%1/io").arg(process_.processId()));
    require(!counters.isEmpty(), "cannot read the disk counters of " + process_.program());
    return counters.section("\nwrite_bytes: ", 1).section('\n', 0, 0).toLongLong();
}

double Server::cpuSeconds() const
{
    clockid_t clock{};
    timespec used{};
    require(clock_getcpuclockid(pid_t(process_.processId()), &clock) == 0 && clock_gettime(clock, &used) == 0,
            process_.program() + " has ended");
    return double(used.tv_sec) + double(used.tv_nsec) / 1e9;
}

qint64 Server::countInProc(const QString& folder) const
{
    return QDir(QString("/proc/%1/%2").arg(process_.processId()).arg(folder))
        .entryList(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot)
        .size();
}

Regwatch::Regwatch(const QStringList& options)
{
    start(QCoreApplication::applicationDirPath() + "/regwatch",
          QStringList{"--no-gui", "--listen", "127.0.0.1:" + QString::number(port())} + options);
}

Redis::Redis(const QStringList& options)
{
    start("redis-server", QStringList{"--bind", "127.0.0.1", "--port", QString::number(port())} + options);
}

QByteArray Redis::command(const QStringList& arguments, const QByteArray& input) const
{
    return runProgram("redis-cli", QStringList{"-p", QString::number(port())} + arguments, input).trimmed();
}

Webdis::Webdis(const Redis& redis)
{
    // Apart from the addresses and files, these are the values of Debian's /etc/webdis/webdis.json.
    const QJsonObject settings{{"redis_host", "127.0.0.1"},
                               {"redis_port", redis.port()},
                               {"http_host", "127.0.0.1"},
                               {"http_port", port()},
                               {"threads", 2},
                               {"verbosity", 3},
                               {"daemonize", false},
                               {"logfile", filePath("log")}};
    QFile file(filePath("webdis.json"));
    require(file.open(QIODevice::WriteOnly), file.errorString());
    file.write(QJsonDocument(settings).toJson());
    file.close();
    start("webdis", {file.fileName()});
}

} // namespace regwatch::bench
