#include "core/text/typed_value.h"
#include "tests/support/error_message.h"
#include "tests/support/test_suite.h"

using namespace regwatch;

class TypedValueCondition : public QObject {
    Q_OBJECT

private slots:
    void clearValuesAreAccepted()
    {
        const QList<std::pair<QString, QByteArray>> cases{
            {"1.0", "1.0"},
            {" -5\r\n", "-5"},
            {"\uFEFF7", "7"},
            {"\u00a07", "7"},
            {"{ \"b\": 1, \"a\": \"x y\" }", "{\"b\":1,\"a\":\"x y\"}"},
            {"\"22,5\"", "\"22,5\""},
            {".5", "0.5"},
            {"-.250", "-0.250"},
            {"True", "true"},
            {"FALSE", "false"},
            {"Null", "null"},
            {"on", "\"on\""},
            {"night mode", "\"night mode\""},
            {"truely", "\"truely\""},
            {"it's", "\"it's\""},
            {"a\"b\\", "\"a\\\"b\\\\\""},
            {"pump [2]", "\"pump [2]\""},
            {"-", "\"-\""},
            {"12:30", "\"12:30\""},
            {"2027-01-02", "\"2027-01-02\""},
            {"10.0.0.1", "\"10.0.0.1\""}};
        for (const auto& [typed, json] : cases)
            QCOMPARE(parseTypedValue(typed), json);
    }

    void aDevicesTextIsNeverRefused()
    {
        const QList<std::pair<QByteArray, QByteArray>> cases{
            {"21.50\r\n", "21.50"}, {"\xEF\xBB\xBF{ \"a\": [1, 2] }", R"({"a":[1,2]})"},
            {"null", "null"},       {" ON\n", R"("ON")"},
            {"", "\"\""},           {"22,5", R"("22,5")"},
            {"[1,", "\"[1,\""},     {"a\xFF\tz", "\"a\uFFFD\\tz\""}};
        for (const auto& [sent, json] : cases)
            QCOMPARE(jsonOrString({sent.constData(), size_t(sent.size())}), json);
    }

    void slipsShowTheRightForm()
    {
        const QList<std::pair<QString, QString>> cases{{" ", "write null"},
                                                       {"22,75", "like 22.75, or text like \"22,75\""},
                                                       {"1,000", "1000 or 1.000"},
                                                       {"1 000", "like 1000"},
                                                       {"+5", "like 5,"},
                                                       {",5", "like 0.5"},
                                                       {"−3", "like -3"},
                                                       {"007", "like 7,"},
                                                       {"21C", "text like \"21C\""},
                                                       {"NaN", "not a JSON number"},
                                                       {"'on'", "write \"on\""},
                                                       {"“on”", "write \"on\""},
                                                       {"{“a”:1}", "straight double quotes"},
                                                       {"{a:1}", "write JSON like"},
                                                       {"[1,2", "ends too early"},
                                                       {"\"on", "ends too early"},
                                                       {"a:1}", "write JSON like"}};
        for (const auto& slip : cases)
            REGWATCH_CONTAINS(test::errorMessage([&] { parseTypedValue(slip.first); }), slip.second);
    }
};

REGWATCH_TEST(TypedValueCondition)
#include "typed_value_test.moc"
