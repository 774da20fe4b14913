#include "tests/support/error_message.h"
#include "tests/support/test_suite.h"
#include "tests/ui/window/window_fixture.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>

using namespace regwatch;
using test::WindowFixture;

class FindingsTest : public QObject {
    Q_OBJECT

private slots:
    void showsAndFiltersWhatBreaksARule()
    {
        WindowFixture fixture;
        fixture.source.put({.name = "a.freezer",
                            .value = "-9.5",
                            .ttl = 1h,
                            .remaining = 1h,
                            .findings = {{"<b>warm", Finding::Stage::Broken, 7}}});
        fixture.source.put(
            {.state = State::Removed, .expected = true, .name = "a.new", .ttl = 1h, .remaining = 1h});
        fixture.settle();
        fixture.clickRow("a.freezer");
        QTRY_VERIFY(fixture.visibleText().contains("It breaks the rule “<b>warm”."));
        fixture.clickRow("a.new");
        QTRY_VERIFY(fixture.visibleText().contains("Expected since"));
        QVERIFY(!fixture.visibleText().contains("Last write"));

        for (QComboBox* box : fixture.window()->findChildren<QComboBox*>()) {
            if (box->findText("Breaks a rule or failed") >= 0)
                QTest::keyClicks(box, "Br");
        }
        QTRY_COMPARE(fixture.shownNames(), QStringList{"a.freezer"});
    }

    void takesAPastedColumnOfExpectedNames()
    {
        WindowFixture fixture;
        fixture.choose({"Register", "Expect Registers…"});
        QApplication::clipboard()->setText("b.one\tkitchen\r\n");
        fixture.press("Ctrl+V");
        REGWATCH_CONTAINS(fixture.visibleText(), "line 1: give one name");
        QApplication::clipboard()->setText("b.one\r\nb.two \r\nb.one\r\n");
        fixture.press("Ctrl+A");
        fixture.press("Ctrl+V");
        REGWATCH_CONTAINS(fixture.visibleText(), "2 names");
        fixture.fill("duration", "2 H");
        fixture.click("Expect");
        QTRY_COMPARE(
            fixture.source.actions,
            (QList<Action>{{.kind = Action::Kind::Expect, .names = {"b.one", "b.two"}, .length = 2h}}));
    }
};

REGWATCH_TEST(FindingsTest)

#include "findings_test.moc"
