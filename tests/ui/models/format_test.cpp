#include "core/text/json_text.h"
#include "tests/support/test_suite.h"
#include "ui/format/format.h"
#include "ui/style/theme.h"

#include <cmath>

using namespace regwatch;
using namespace regwatch::ui;

namespace {

/// As WCAG 2 defines it.
double contrast(const QColor& a, const QColor& b)
{
    const auto luminance = [](const QColor& color) {
        const auto linear = [](double part) {
            return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) +
               0.0722 * linear(color.blueF());
    };
    const double ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
    return std::max(ratio, 1 / ratio);
}

} // namespace

class FormatTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QLocale::setDefault(QLocale("en_US")); }
    void cleanup() { QLocale::setDefault(QLocale::system()); }

    void writesDurations()
    {
        QCOMPARE(format::duration({}), "0 s");
        QCOMPARE(format::duration(250ms), "250 ms");
        QCOMPARE(format::duration(999'900us), "1 s");
        QCOMPARE(format::duration(1500ms), "1.5 s");
        QCOMPARE(format::duration(59'700ms), "1 min");
        QCOMPARE(format::duration(185s), "3 min 5 s");
        QCOMPARE(format::duration(2h + 5s), "2 h");
        QCOMPARE(format::duration(2562047h), "106,751 d 23 h");
        QCOMPARE(format::countdown(-1s), "0.0 s");
        QCOMPARE(format::countdown(1110ms), "1.2 s");
        QCOMPARE(format::countdown(41'100ms), "42 s");
        QCOMPARE(format::age(-1s), "just now");
        QCOMPARE(format::age(119s), "1 min ago");
    }

    void writesFigures()
    {
        QCOMPARE(format::compactCount(999), "999");
        QCOMPARE(format::compactCount(12'340), "12.3k");
        QCOMPARE(format::compactCount(999'900), "1M");
        QCOMPARE(format::rate(0.25), "0.25");
        QCOMPARE(format::rate(1250.4), "1,250");
        QCOMPARE(format::percent(0.125), "12.5%");
        QCOMPARE(format::percent(0.00002), "0.002%");
        QLocale::setDefault(QLocale("de_DE"));
        QCOMPARE(format::duration(1500ms), "1,5 s");
        QCOMPARE(format::value("1000.50"), "1000.50");
    }

    void writesValuesWithTheirUnits()
    {
        QCOMPARE(format::value("21.50", R"({"unit":"celsius"})"), "21.50 °C");
        QCOMPARE(format::value("1e2", R"({"a":{"unit":"x"},"Unit":" Volts "})"), "1e2 V");
        QCOMPARE(format::value("3", R"({"unit":"mW"})"), "3 mW");
        QCOMPARE(format::value("3", R"({"unit":5})"), "3");
        QCOMPARE(format::value("null", R"({"unit":"celsius"})"), "null");
        QCOMPARE(format::value("\"K\\u00f6ln \\ud83d\\ude00 \\\\u00f6 \\u202e \\u0022 \\ud83d\""),
                 "\"Köln 😀 \\\\u00f6 \\u202e \\u0022 \\ud83d\"");
        QVERIFY(format::value(QByteArray(100'000, '1')).size() < 400);
    }

    void indentsJsonWithoutTouchingTokens()
    {
        QCOMPARE(indentedJson("{\"b\":[1.0,{}],\"a\":\"\\\",:{\\\\\",\"c\":[]}"),
                 "{\n  \"b\": [\n    1.0,\n    {}\n  ],\n  \"a\": \"\\\",:{\\\\\",\n  \"c\": []\n}");
    }

    void bothThemesAreLegible()
    {
        for (const Theme theme : {Theme::Light, Theme::Dark}) {
            const QPalette palette = paletteFor(theme);
            QCOMPARE(themeOf(palette), theme);
            const Colors colors = Colors::of(palette);
            for (const QColor& textColor :
                 {colors.ok, colors.late, colors.critical, colors.accent, colors.dimmed}) {
                for (const QColor& background :
                     {colors.surface, palette.window().color(), colors.tint(colors.accent)})
                    QVERIFY2(contrast(textColor, background) >= 4.5,
                             qPrintable(textColor.name() + " on " + background.name()));
            }
        }
    }
};

REGWATCH_TEST(FormatTest)
#include "format_test.moc"
