#include "tests/support/error_message.h"
#include "tests/support/raw_client.h"
#include "tests/support/server_process.h"
#include "tests/support/test_suite.h"

#include <QRegularExpression>

#include <array>
#include <csignal>

#include <fcntl.h>
#include <unistd.h>

using namespace regwatch::test;

class ProgramTest : public QObject {
    Q_OBJECT

    static void startWithoutDisplay(QProcess& process, const QStringList& arguments)
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
            environment.remove(name);
        process.setProcessEnvironment(environment);
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(ServerProcess::program(), arguments);
    }

    /// The exit code, a space, and the output.
    static QString runToEnd(const QStringList& arguments)
    {
        QProcess process;
        startWithoutDisplay(process, arguments);
        return process.waitForFinished() ? QString::number(process.exitCode()) + ' ' + process.readAll()
                                         : "hangs";
    }

    static QByteArray batch(const QByteArray& prefix, int count, const QByteArray& fields)
    {
        QByteArrayList members;
        for (int index = 0; index < count; ++index)
            members << '"' + prefix + QByteArray::number(index) + "\":{" + fields + '}';
        return "{\"registers\":{" + members.join(',') + "}}";
    }

private slots:
    void helpAndVersionNeedNoDisplay()
    {
        REGWATCH_CONTAINS(
            runToEnd({"--help"}),
            QRegularExpression("^0 Usage:.*--no-gui", QRegularExpression::DotMatchesEverythingOption));
        REGWATCH_CONTAINS(runToEnd({"--version"}), QRegularExpression(R"(^0 regwatch \d+\.\d+\.\d+\n$)"));
    }

    void aMistakeGetsOneLineAndExitCodeOne()
    {
        const ServerProcess other;
        const std::initializer_list<std::pair<QStringList, QString>> mistakes{
            {{"--listen", QUrl(other.url()).authority(), "--store", "memory"}, "in use"},
            {{"--listen", ":0"}, "--tokens"},
            {{"--grace", "5"}, "--grace: \"5\" has no unit"},
            {{"--max-memory", "lots"}, "512MiB"},
            {{"--log-level", "loud"}, "debug, info, warn or error"},
            {{"--tokens", ""}, "--tokens: the value is empty"},
            {{"--demo", "--store", "real.db"}, "leave out --store"},
            {{"--connect", "localhost:1", "--open"}, "--open is for a server"},
            {{"--bogus"}, "bogus"},
            {{"gte"}, "not a command"}};
        for (const auto& [arguments, cause] : mistakes) {
            const QString result = runToEnd(arguments);
            REGWATCH_CONTAINS(result, QRegularExpression("^1 regwatch: [^\n]*\n$"));
            REGWATCH_CONTAINS(result, cause);
        }
    }

    void runsHeadlessWithoutADisplay()
    {
        QProcess process;
        startWithoutDisplay(process, {"--listen", "127.0.0.1:0", "--demo"});
        QString log;
        QTRY_VERIFY_WITH_TIMEOUT(log.append(process.readAll()).contains("Register set: name=site1.gw1."),
                                 30'000);
        QTRY_VERIFY(log.append(process.readAll()).contains("without a window"));
        signalProcess(process, SIGINT);
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.exitStatus(), QProcess::NormalExit);
        QCOMPARE(process.exitCode(), 0);
    }

    void logsTheLifecycle()
    {
        ServerProcess server({"--store", "memory", "--log-level", " DEBUG "});
        RawClient client(server.url());
        for (const QByteArray ttl : {"1h", "1h", "1ms"}) {
            client.request("PUT", "/provider", batch("t", 1, "\"value\":22.5,\"ttl\":\"" + ttl + '"'));
            if (ttl == "1ms")
                client.get("/events?type=expired&wait=20s");
        }
        client.get("/consumer?name=t0");
        client.request("PUT", "/consumer",
                       batch("t", 1, "\"value\":\"\xE2\x80\xAE" + QByteArray(500, 'x') + '"'));
        QCOMPARE(server.stop(), 0);
        const QRegularExpression timeStamp(R"(^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z )",
                                           QRegularExpression::MultilineOption);
        QCOMPARE(server.log().remove(timeStamp).split('\n').mid(1),
                 QStringList({"INFO  Register set: name=t0 value=22.5 ttl=1h",
                              "WARN  Register expired: name=t0 (data loss)", "DEBUG Register read: name=t0",
                              "DEBUG Change requested: name=t0 value=\"\\u202e" + QString(76, 'x') + "…",
                              "INFO  Graceful shutdown initiated", ""}));
    }

    void summarisesAFlood()
    {
        ServerProcess server;
        RawClient(server.url()).request("PUT", "/provider", batch("r", 10'000, R"("value":1,"ttl":"1h")"));
        QCOMPARE(server.stop(), 0);
        QCOMPARE(server.log().count("Register set: name="), 100);
        REGWATCH_CONTAINS(server.log(), "Register set: and 9,900 more");
    }

    void aBlockedLogHoldsUpNeitherServingNorStopping()
    {
        const ReservedPort port;
        const QString url = "http://127.0.0.1:" + QString::number(port.number());
        std::array<int, 2> pipeEnds{};
        QCOMPARE(::pipe(pipeEnds.data()), 0);
        const QByteArray filling(::fcntl(pipeEnds[1], F_GETPIPE_SZ), 'x');
        QCOMPARE(::write(pipeEnds[1], filling.constData(), filling.size()), filling.size());

        QProcess process;
        process.setChildProcessModifier([&] { ::dup2(pipeEnds[1], STDERR_FILENO); });
        process.start(ServerProcess::program(),
                      {"--no-gui", "--store", "memory", "--listen", QUrl(url).authority()});
        QTRY_VERIFY_WITH_TIMEOUT(RawClient(url).isConnected(), 30'000);
        QCOMPARE(RawClient(url).request("PUT", "/provider", batch("r", 500, R"("value":1)")).status, 204);
        process.terminate();
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.exitStatus(), QProcess::NormalExit);
        QCOMPARE(process.exitCode(), 0);
        std::ranges::for_each(pipeEnds, ::close);
    }
};

REGWATCH_TEST(ProgramTest)
#include "program_test.moc"
