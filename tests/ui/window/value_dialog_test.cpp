#include "tests/support/test_suite.h"
#include "tests/ui/window/desk.h"

#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>

using namespace regwatch;
using test::Desk;

class ValueDialogTest : public QObject {
    Q_OBJECT

    static void edit(Desk& desk, const char* shortcut = "F2")
    {
        desk.clickRow("a.y");
        desk.press(shortcut);
        QVERIFY(desk.dialog());
    }

    static void submit(Desk& desk)
    {
        desk.press("Return");
        QTRY_VERIFY(!desk.dialog());
    }

private slots:
    void keepsTheDeadlineAndMetadataUnlessAsked()
    {
        Desk desk;
        edit(desk);
        desk.type("9007199254740993.0");
        submit(desk);
        QCOMPARE(desk.source.actions, (QList<Action>{{.names = {"a.y"}, .value = "9007199254740993.0"}}));

        edit(desk);
        desk.click("Restart the countdown with a TTL of");
        desk.fill("duration", " 1 M 30 S ");
        desk.fill("metadata", R"({ "unit": "V" })");
        submit(desk);
        QCOMPARE(desk.source.actions.last(),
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
        Desk desk;
        edit(desk);
        desk.type(typed);
        QVERIFY2(desk.visibleText().contains(shown), qPrintable(desk.visibleText()));
        desk.press("Return");
        QCOMPARE(desk.source.actions.size(), int(isAccepted));
    }

    void holdsAndRequests()
    {
        Desk desk;
        edit(desk, "Ctrl+H");
        desk.press("Backspace");
        desk.fill("length", "5");
        QVERIFY(!desk.find<QPushButton>("submit")->isEnabled());
        QVERIFY(desk.find<QLabel>("problem")->text().startsWith("Length of the hold: "));
        desk.type("m");
        submit(desk);
        QCOMPARE(desk.source.actions.last(),
                 (Action{.kind = Action::Kind::Hold, .names = {"a.y"}, .length = 5min}));

        edit(desk);
        desk.type("7");
        desk.click("Request");
        submit(desk);
        QCOMPARE(desk.source.actions.last(),
                 (Action{.kind = Action::Kind::Request, .names = {"a.y"}, .value = "7"}));
    }

    void keepsTheTextWhenTheServerRefuses()
    {
        Desk desk;
        desk.source.actionError = Error("the memory limit is reached", Error::Kind::Full);
        edit(desk);
        desk.type("[1,");
        desk.press("Shift+Return");
        desk.type("2]");
        desk.press("Return");
        QTRY_VERIFY(desk.visibleText().contains("the memory limit is reached"));
        QCOMPARE(desk.find<QPlainTextEdit>()->toPlainText(), "[1,\n2]");

        desk.source.actionError.reset();
        submit(desk);
        QCOMPARE(desk.source.actions.last().value, "[1,2]");
    }

    void survivesLiveUpdatesAndHitsTheChosenRegister()
    {
        Desk desk;
        edit(desk);
        desk.type("4");
        desk.source.put("a.a");
        desk.source.put("a.y", "99");
        desk.source.remove("a.x");
        desk.source.restart();
        desk.settle();
        desk.type("2");
        submit(desk);
        QCOMPARE(desk.source.actions, (QList<Action>{{.names = {"a.y"}, .value = "42"}}));
    }

    void recreatesARegisterThatExpiredMeanwhileAsItWas()
    {
        Desk desk;
        desk.source.put(
            {.name = "a.y", .value = "1", .metadata = R"({"unit":"V"})", .ttl = 5min, .remaining = 5min});
        desk.settle();
        edit(desk);
        desk.source.expire("a.y");
        QTRY_VERIFY(desk.visibleText().contains("creates it anew"));
        submit(desk);
        QCOMPARE(desk.source.actions.last(),
                 (Action{.names = {"a.y"}, .value = "1", .metadata = R"({"unit":"V"})", .ttl = 5min}));
    }

    void createsARegister()
    {
        Desk desk;
        desk.press("Ctrl+N");
        desk.type("a.x");
        QVERIFY(desk.visibleText().contains("This register exists"));
        desk.type("2 ");
        QVERIFY(!desk.visibleText().contains("This register exists"));
        desk.press("Tab");
        desk.type("off");
        desk.fill("metadata", "[1]");
        QVERIFY(desk.visibleText().contains("Metadata must be a JSON object"));
        desk.fill("metadata", "");
        submit(desk);
        QCOMPARE(desk.source.actions,
                 (QList<Action>{{.names = {"a.x2"}, .value = R"("off")", .metadata = "", .ttl = 1min}}));
    }

    void waitsWhileTheLinkIsDown()
    {
        Desk desk;
        edit(desk);
        desk.source.setFailure(Error("refused", Error::Kind::Unavailable));
        QTRY_VERIFY(!desk.find<QPushButton>("submit")->isEnabled());
        desk.source.setFailure({});
        QTRY_VERIFY_WITH_TIMEOUT(desk.find<QPushButton>("submit")->isEnabled(), 20'000);
    }
};

REGWATCH_TEST(ValueDialogTest)
#include "value_dialog_test.moc"
