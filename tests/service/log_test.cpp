#include "tests/service/clocked_service.h"
#include "tests/support/error_message.h"
#include "tests/support/test_suite.h"

using namespace regwatch;

class LogTest : public QObject {
    Q_OBJECT
    static inline QString logged;

private slots:
    void aBusyFleetNeitherFillsTheLogNorHidesAnOperator()
    {
        test::ClockedService clocked;
        Service& service = clocked.service;
        QLoggingCategory::setFilterRules({});
        const QtMessageHandler previous = qInstallMessageHandler(
            [](QtMsgType, const QMessageLogContext&, const QString& line) { logged += line + '\n'; });
        for (int second = 0; second < 3600; ++second) {
            for (int sensor = 0; sensor < 20; ++sensor)
                clocked.write("sensor" + std::to_string(sensor), std::to_string(second));
            service.log().tick();
        }
        service.submit(
            {.type = Action::Kind::Hold, .items = {{.name = "sensor1", .length = 10min}}, .by = "ada"});
        service.submit(
            {.type = Action::Kind::Mute, .items = {{.name = "site3", .length = 1h}}, .note = "new\nfuse"});
        qInstallMessageHandler(previous);

        QCOMPARE(logged.count("Register set: name="), 100 + 3600 / 5 - 1);
        QCOMPARE(logged.count("Register set: and "), 60);
        REGWATCH_CONTAINS(logged.right(200),
                          "Operator action: held name=sensor1 for=10m by=ada\n"
                          "Operator action: muted name=site3 for=1h note=new\\u000afuse\n");
    }
};

REGWATCH_TEST(LogTest)
#include "log_test.moc"
