#include "core/text/row_csv.h"
#include "tests/support/file_contents.h"
#include "tests/support/test_suite.h"
#include "tests/ui/models/feed_fixture.h"
#include "ui/export/export.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QSignalSpy>
#include <QTemporaryDir>

using namespace regwatch;
using namespace regwatch::test;
using namespace regwatch::ui;

namespace {

constexpr WallTime exportTime{std::chrono::sys_days(std::chrono::year(2027) / 1 / 2) + 3h};

Export::Outcome outcomeOf(Export& job, QString* problem = nullptr)
{
    QSignalSpy finished(&job, &Export::finished);
    if (!finished.wait(60'000))
        qFatal("The export did not finish");
    if (problem)
        *problem = finished[0][1].toString();
    return finished[0][0].value<Export::Outcome>();
}

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

private slots:
    void writesRowsForASpreadsheet()
    {
        const QTemporaryDir folder;
        Row row = activeRow("=cmd()", "\"K\\u00f6ln, \\\"Süd\\\"\"", 1500ms);
        Row number = activeRow("t", "-21.50", 10s);
        number.metadata = R"({"unit":"celsius"})";
        Export job({row, number}, exportTime, folder.filePath("a.csv"));
        const QSignalSpy progress(&job, &Export::progressed);
        QCOMPARE(outcomeOf(job), Export::Outcome::Written);
        QCOMPARE(progress.back().front(), 100);

        const QByteArrayList lines = fileContents(folder.filePath("a.csv")).split('\n');
        QCOMPARE(lines.size(), 4);
        QVERIFY(lines[0].startsWith("\xEF\xBB\xBFname,value,unit,state,ttl_seconds,expires,"));
        QVERIFY(lines[1].startsWith("'=cmd(),\"Köln, \"\"Süd\"\"\",,active,1.5,2027-01-02T03:00:01.500Z,"));
        QVERIFY(lines[2].startsWith("t,-21.50,°C,active,10,"));
        QCOMPARE(lines[2].count(','), lines[0].count(','));
    }

    void keepsTheColumnsOfBothLayouts()
    {
        const Row row{.state = State::Expired,
                      .missing = true,
                      .name = "a",
                      .value = R"("x")",
                      .metadata = R"({"unit":"volts"})",
                      .request = "3",
                      .held = R"("y")",
                      .ttl = 1500500us,
                      .remaining = -2250900us,
                      .sinceCreated = 1h,
                      .sinceUpdate = 1min};
        const auto text = [&](RowCsv layout) {
            std::string out = csvHeadings(layout);
            appendCsvLine(out, layout, row, exportTime);
            return QString::fromStdString(out).split("\r\n");
        };
        QCOMPARE(text(RowCsv::Listing),
                 QStringList(
                     {"name,state,remaining_seconds,ttl_seconds,last_seen,value,metadata",
                      R"(a,missing,-2.25,1.5,2027-01-02T02:59:00.000Z,"""y""","{""unit"":""volts""}")", ""}));
        QCOMPARE(text(RowCsv::Export), QStringList({"name,value,unit,state,ttl_seconds,expires,updated,"
                                                    "created,missing,flapping,held,request,metadata",
                                                    "a,x,V,expired,1.5005,2027-01-02T02:59:57.749Z,2027-01-"
                                                    "02T02:59:00.000Z,2027-01-02T02:00:00.000Z,"
                                                    R"(true,false,y,3,"{""unit"":""volts""}")",
                                                    ""}));
    }

    void givesNoWriteToARegisterThatWasNotHeard()
    {
        const Row row{.state = State::Removed, .expected = true, .name = "a", .ttl = 2h, .remaining = 1h};
        std::string line;
        appendCsvLine(line, RowCsv::Export, row, exportTime);
        QCOMPARE(QString::fromStdString(line),
                 "a,,,expected,7200,2027-01-02T04:00:00.000Z,,,false,false,,,\r\n");
    }

    void writesJsonWithNumbersAsSent()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.JSON");
        for (const int count : {0, 1, 3}) {
            Export job(QList<Row>(count, activeRow("a", "9007199254740993.0")), exportTime, path);
            QCOMPARE(outcomeOf(job), Export::Outcome::Written);
            const QJsonDocument document = QJsonDocument::fromJson(fileContents(path));
            QCOMPARE(document["time"], "2027-01-02T03:00:00.000Z");
            QCOMPARE(document["registers"].toArray().size(), count);
            QCOMPARE(fileContents(path).count(R"("value":9007199254740993.0)"), count);
        }
    }

    void writesAllEventsThatTheServerKeepsAndSaysIfSomeAreLost()
    {
        const QTemporaryDir folder;
        FeedFixture fixture;
        for (int index = 0; index < 10; ++index) {
            fixture.source.addEvent({.type = EventType::Expired,
                                     .cause = Cause::Operator,
                                     .time = exportTime,
                                     .name = index % 2 == 0 ? "a" : "b",
                                     .value = "1.0",
                                     .by = "ops",
                                     .note = "=test"});
        }
        const auto exported = [&](const char* name, Export::Outcome expected) {
            Export job(&fixture.feed, {.branch = "a", .limit = 2}, folder.filePath(name));
            return outcomeOf(job) == expected ? fileContents(folder.filePath(name)) : QByteArray();
        };
        QCOMPARE(exported("csv", Export::Outcome::Written)
                     .count("\n2027-01-02T03:00:00.000Z,expired,a,operator,1.0,,,,ops,'=test\r"),
                 5);
        QJsonDocument json = QJsonDocument::fromJson(exported("a.json", Export::Outcome::Written));
        QCOMPARE(json["events"][4]["id"], "9");
        QVERIFY(json["gap"].isUndefined());

        fixture.source.gapAfter = 3;
        QCOMPARE(exported("csv", Export::Outcome::WrittenWithGaps).split('\n').value(3), ",gap,,,,,,,,\r");
        json = QJsonDocument::fromJson(exported("a.json", Export::Outcome::WrittenWithGaps));
        QCOMPARE(json["gap"], true);

        fixture.source.setFailure(Error("refused", Error::Kind::Unavailable));
        QCOMPARE(QJsonDocument::fromJson(exported("a.json", Export::Outcome::Failed)), json);
    }

    void leavesTheOldFileWhenCancelled()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.csv");
        Export first({activeRow("first")}, exportTime, path);
        QCOMPARE(outcomeOf(first), Export::Outcome::Written);
        const QByteArray before = fileContents(path);

        Export second(QList<Row>(5000, activeRow("a")), exportTime, path);
        connect(&second, &Export::progressed, &second, [&second](int percent) {
            if (percent > 0)
                second.cancel();
        });
        QCOMPARE(outcomeOf(second), Export::Outcome::Cancelled);
        QCOMPARE(fileContents(path), before);
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList{"a.csv"});
    }

    void namesTheCauseOfAFailure()
    {
        const QTemporaryDir folder;
        Export job(QList<Row>(), exportTime, folder.filePath("absent/a.csv"));
        QString problem;
        QCOMPARE(outcomeOf(job, &problem), Export::Outcome::Failed);
        QVERIFY2(problem.contains("absent/a.csv: No such file"), qPrintable(problem));
    }
};

REGWATCH_TEST(ExportTest)
#include "export_test.moc"
