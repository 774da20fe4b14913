#include "core/text/csv.h"
#include "tests/support/test_suite.h"

using namespace regwatch;

class CsvTest : public QObject {
    Q_OBJECT

private slots:
    void separatorsAreQuoted()
    {
        std::string row;
        appendCsvRow(row, {"a", "", "b,c", "say \"hi\"", "x;y", "1\n2"});
        QCOMPARE(row.c_str(), "a,,\"b,c\",\"say \"\"hi\"\"\",\"x;y\",\"1\n2\"\r\n");
    }

    void formulasBecomeText()
    {
        for (const std::string formula : {"=1+1", "+1", "-1+1", "@SUM(A1)", "  =A1", "-inf", "-", "＝1"})
            QCOMPARE(csvField(formula), "'" + formula);
        QCOMPARE(csvField("=A(1,2)"), "\"'=A(1,2)\"");
    }

    void negativeNumbersStayNumbers()
    {
        for (const std::string number : {"-5", "-0.5", "-1e-3", "-1e999"})
            QCOMPARE(csvField(number), number);
    }
};

REGWATCH_TEST(CsvTest)
#include "csv_test.moc"
