#include "tests/client/live_server.h"
#include "tests/support/test_suite.h"

class PackageTest : public QObject {
    Q_OBJECT

    QByteArray output_;

    bool run(const QString& program, const QStringList& arguments)
    {
        QProcess process;
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(program, arguments);
        const bool ended = process.waitForFinished(200'000);
        output_ = process.readAll();
        return ended && process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0;
    }

private slots:
    void anOutsideProjectBuildsAndRuns()
    {
        const QTemporaryDir folder;
        const QString prefix = folder.filePath("prefix");
        const QString build = folder.filePath("build");
        const QList<QStringList> steps{
            {"--install", BUILD_FOLDER, "--component", "client", "--prefix", prefix},
            {"-S", OUTSIDE_PROJECT, "-B", build, "-G", GENERATOR, "-DCMAKE_PREFIX_PATH=" + prefix,
             QString("-DCMAKE_CXX_COMPILER=") + COMPILER, QString("-DCMAKE_CXX_FLAGS=") + COMPILER_FLAGS},
            {"--build", build}};
        for (const QStringList& step : steps)
            QVERIFY2(run(CMAKE_PROGRAM, step), output_);

        const regwatch::test::LiveServer server;
        QVERIFY2(run(build + "/thermostat", {server.url()}), output_);
        QCOMPARE(output_, "20\n21.5\n");
        QVERIFY(!server.has("hall.setpoint"));
    }
};

REGWATCH_TEST(PackageTest)
#include "package_test.moc"
