#include "core/base/text.h"
#include "core/json/json_reader.h"
#include "core/json/json_writer.h"
#include "core/json/numeric_fields.h"
#include "tests/support/error_message.h"
#include "tests/support/test_suite.h"

using namespace regwatch;

class JsonTest : public QObject {
    Q_OBJECT

private slots:
    void keepsTextAsSent_data()
    {
        QTest::addColumn<QByteArray>("json");
        for (const char* text : {"1.0", "-0", "1E+2", "9007199254740993", "100000000000000000000", "1e999",
                                 "null", "\"\\u00e4\\/ \\\" \\\\\"", R"({"b":1,"a":2,"b":[]})", "\"温度\""})
            QTest::newRow(text) << QByteArray(text);
    }

    void keepsTextAsSent()
    {
        QFETCH(QByteArray, json);
        QCOMPARE(compactJson(view(json)), json);
    }

    void dropsSpaceOnlyBetweenTokens()
    {
        QCOMPARE(compactJson("\xEF\xBB\xBF { \"a b\" :\r\n[ 1 ,\t\"\\\\\" , \"\\\" x\" ] } \n"),
                 "{\"a b\":[1,\"\\\\\",\"\\\" x\"]}");
    }

    void refuses_data()
    {
        QTest::addColumn<QByteArray>("json");
        for (const char* text : {" ", "[1,tru,]", "[1,]", "{\"a\":1,}", "01", "1.", "+1", "NaN", "'a'",
                                 "\"\\x\"", "\"a\nb\"", "\"\xC3\"", "1 2", "{a:1}", "[1", "\"open"})
            QTest::newRow(text) << QByteArray(text);
    }

    void refuses()
    {
        QFETCH(QByteArray, json);
        REGWATCH_CONTAINS(test::errorMessage([&] { compactJson(view(json)); }), "invalid JSON");
    }

    void limitsNesting()
    {
        const auto nested = [](size_t depth) { return std::string(depth, '[') + std::string(depth, ']'); };
        QCOMPARE(compactJson(nested(128)).size(), 256);
        REGWATCH_CONTAINS(test::errorMessage([&] { compactJson(nested(129)); }), "deeper than 128");
    }

    void walksObjectsAndUnescapesKeys()
    {
        JsonReader reader("{\"a\":[1,2],\"\\u00e4\\\"\":\"x\\ty\",\"skip\":{\"deep\":true}}");
        QStringList seen;
        reader.object([&](std::string_view key) {
            seen << toString(key);
            if (key == "a")
                reader.array([&] { seen << QString::number(reader.integer()); });
            else if (key == "skip")
                reader.skip();
            else
                seen << toString(reader.string());
        });
        reader.finish();
        QCOMPARE(seen, QStringList({"a", "1", "2", "ä\"", "x\ty", "skip"}));
    }

    /// Strings are searched a block at a time, so each kind of byte is tried at each place of a few blocks.
    void findsWhatMattersAnywhereInAString()
    {
        const std::pair<std::string, std::string> spellings[] = {
            {"\"", "\\\""}, {"\\", "\\\\"}, {"\n", "\\n"}, {"ä", "ä"}, {"\x7f", "\x7f"}};
        for (size_t before = 0; before < 40; ++before) {
            for (size_t after = 0; after < 20; ++after) {
                const auto around = [&](const std::string& middle) {
                    return std::string(before, 'a') + middle + std::string(after, 'b');
                };
                for (const auto& [plain, spelled] : spellings) {
                    const std::string json = '"' + around(spelled) + '"';
                    QCOMPARE(toBytes(JsonReader(json).string()), toBytes(around(plain)));
                    QCOMPARE(quoteJson(around(plain)), toBytes(json));
                }
                for (const char* invalid : {"\n", "\xFF", "ä\t"}) {
                    REGWATCH_CONTAINS(
                        test::errorMessage([&] { JsonReader('"' + around(invalid) + '"').string(); }),
                        "invalid JSON");
                }
            }
        }
    }

    void listsTheNumbersOfAValue()
    {
        QStringList fields;
        for (const auto& [path, number] :
             numericFields(R"({"t":1,"on":true,"s":"2","in":{"a.b":1e999,"list":[3]},"t":-0.5})"))
            fields << QString::fromStdString(path) + '=' + QString::number(number);
        QCOMPARE(fields, QStringList({"t=-0.5", "on=1", "in.\"a.b\"=inf"}));
    }

    void saysWhatWasExpected()
    {
        QCOMPARE(test::errorMessage([] { JsonReader("[1]").string(); }), "expected a string, not [1]");
    }

    void writesCommasAndEscapes()
    {
        std::string json;
        JsonWriter writer(json);
        writer.beginObject().key("a\"").beginArray().integer(-1).number(0.5).raw("1.0").endArray();
        writer.key("b").string("\\\n").key("c").beginObject().endObject().endObject();
        QCOMPARE(toBytes(json), "{\"a\\\"\":[-1,0.5,1.0],\"b\":\"\\\\\\n\",\"c\":{}}");
    }
};

REGWATCH_TEST(JsonTest)
#include "json_test.moc"
