#include "tests/support/test_suite.h"
#include "tests/ui/window/window_fixture.h"

#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>

using namespace regwatch;
using test::WindowFixture;

class ValueDialogTest : public QObject {
    Q_OBJECT

    static void edit(WindowFixture& fixture, const char* shortcut = "F2")
    {
        fixture.clickRow("a.y");
        fixture.press(shortcut);
        QVERIFY(fixture.dialog());
    }

    static void submit(WindowFixture& fixture)
    {
        fixture.press("Return");
        QTRY_VERIFY(!fixture.dialog());
    }

private slots:
    void keepsTheDeadlineAndMetadataUnlessAsked()
    {
        WindowFixture fixture;
        edit(fixture);
        fixture.type("9007199254740993.0");
        submit(fixture);
        QCOMPARE(fixture.source.actions, (QList<Action>{{.names = {"a.y"}, .value = "9007199254740993.0"}}));

        edit(fixture);
        fixture.click("Restart the countdown with a TTL of");
        fixture.fill("duration", " 1 M 30 S ");
        fixture.fill("metadata", R"({ "unit": "V" })");
        submit(fixture);
        QCOMPARE(fixture.source.actions.last(),
                 (Action{.names = {"a.y"}, .value = "1", .metadata = R"({"unit":"V"})", .ttl = 90s}));
    }

    void checksWhileTyping_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("shown");
        QTest::addColumn<bool>("isAccepted");
        QTest::newRow("number") << " 22.50 "
                                << "Number: 22.50" << true;
        QTest::newRow("capital") << "True"
                                 << "Boolean: true" << true;
        QTest::newRow("word") << "on"
                              << R"(Text: "on")" << true;
        QTest::newRow("markup") << "<b>%1</b>"
                                << R"(Text: "<b>%1</b>")" << true;
        QTest::newRow("decimal comma") << "22,5"
                                       << "22.5" << false;
        QTest::newRow("unfinished") << R"({"a":)"
                                    << "write JSON like" << false;
    }

    void checksWhileTyping()
    {
        QFETCH(QString, typed);
        QFETCH(QString, shown);
        QFETCH(bool, isAccepted);
        WindowFixture fixture;
        edit(fixture);
        fixture.type(typed);
        QVERIFY2(fixture.visibleText().contains(shown), qPrintable(fixture.visibleText()));
        fixture.press("Return");
        QCOMPARE(fixture.source.actions.size(), int(isAccepted));
    }

    void holdsAndRequests()
    {
        WindowFixture fixture;
        edit(fixture, "Ctrl+H");
        fixture.press("Backspace");
        fixture.fill("length", "5");
        QVERIFY(!fixture.find<QPushButton>("submit")->isEnabled());
        QVERIFY(fixture.find<QLabel>("problem")->text().startsWith("Length of the hold: "));
        fixture.type("m");
        submit(fixture);
        QCOMPARE(fixture.source.actions.last(),
                 (Action{.kind = Action::Kind::Hold, .names = {"a.y"}, .length = 5min}));

        edit(fixture);
        fixture.type("7");
        fixture.click("Request");
        submit(fixture);
        QCOMPARE(fixture.source.actions.last(),
                 (Action{.kind = Action::Kind::Request, .names = {"a.y"}, .value = "7"}));
    }

    void keepsTheTextWhenTheServerRefuses()
    {
        WindowFixture fixture;
        fixture.source.actionError = Error("the memory limit is reached", Error::Kind::Full);
        edit(fixture);
        fixture.type("[1,");
        fixture.press("Shift+Return");
        fixture.type("2]");
        fixture.press("Return");
        QTRY_VERIFY(fixture.visibleText().contains("the memory limit is reached"));
        QCOMPARE(fixture.find<QPlainTextEdit>()->toPlainText(), "[1,\n2]");

        fixture.source.actionError.reset();
        submit(fixture);
        QCOMPARE(fixture.source.actions.last().value, "[1,2]");
    }

    void survivesLiveUpdatesAndHitsTheChosenRegister()
    {
        WindowFixture fixture;
        edit(fixture);
        fixture.type("4");
        fixture.source.put("a.a");
        fixture.source.put("a.y", "99");
        fixture.source.remove("a.x");
        fixture.source.restart();
        fixture.settle();
        fixture.type("2");
        submit(fixture);
        QCOMPARE(fixture.source.actions, (QList<Action>{{.names = {"a.y"}, .value = "42"}}));
    }

    void recreatesARegisterThatExpiredMeanwhileAsItWas()
    {
        WindowFixture fixture;
        fixture.source.put(
            {.name = "a.y", .value = "1", .metadata = R"({"unit":"V"})", .ttl = 5min, .remaining = 5min});
        fixture.settle();
        edit(fixture);
        fixture.source.expire("a.y");
        QTRY_VERIFY(fixture.visibleText().contains("creates it anew"));
        submit(fixture);
        QCOMPARE(fixture.source.actions.last(),
                 (Action{.names = {"a.y"}, .value = "1", .metadata = R"({"unit":"V"})", .ttl = 5min}));
    }

    void keepsMetadataThatIsTooLargeToShow()
    {
        WindowFixture fixture;
        fixture.source.put({.name = "a.y",
                            .value = "1",
                            .metadata = "{\"a\":\"" + QByteArray(9000, 'x') + "\"}",
                            .ttl = 5min,
                            .remaining = 5min});
        fixture.settle();
        edit(fixture);
        fixture.source.expire("a.y");
        QTRY_VERIFY(fixture.visibleText().contains("creates it anew"));
        submit(fixture);
        QCOMPARE(fixture.source.actions.last(), (Action{.names = {"a.y"}, .value = "1", .ttl = 5min}));
    }

    void createsARegister()
    {
        WindowFixture fixture;
        fixture.press("Ctrl+N");
        fixture.type("a.x");
        QVERIFY(fixture.visibleText().contains("This register exists"));
        fixture.type("2 ");
        QVERIFY(!fixture.visibleText().contains("This register exists"));
        fixture.press("Tab");
        fixture.type("off");
        fixture.fill("metadata", "[1]");
        QVERIFY(fixture.visibleText().contains("Metadata must be a JSON object"));
        fixture.fill("metadata", "");
        submit(fixture);
        QCOMPARE(fixture.source.actions,
                 (QList<Action>{{.names = {"a.x2"}, .value = R"("off")", .metadata = "", .ttl = 1min}}));
    }

    void waitsWhileTheServerIsDown()
    {
        WindowFixture fixture;
        edit(fixture);
        fixture.source.setFailure(Error("refused", Error::Kind::Unavailable));
        QTRY_VERIFY(!fixture.find<QPushButton>("submit")->isEnabled());
        fixture.source.setFailure({});
        QTRY_VERIFY_WITH_TIMEOUT(fixture.find<QPushButton>("submit")->isEnabled(), 20'000);
    }
};

REGWATCH_TEST(ValueDialogTest)
#include "value_dialog_test.moc"
