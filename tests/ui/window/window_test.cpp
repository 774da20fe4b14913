#include "tests/support/test_suite.h"
#include "tests/ui/window/window_fixture.h"
#include "translations/language.h"
#include "ui/window/dashboard.h"
#include "ui/window/menu_bar.h"
#include "ui/window/panels/details_pane.h"
#include "ui/window/preferences.h"

#include <QAccessible>
#include <QApplication>
#include <QHeaderView>
#include <QLabel>
#include <QTcpServer>
#include <QTcpSocket>

using namespace regwatch;
using test::WindowFixture;

class WindowTest : public QObject {
    Q_OBJECT

private slots:
    void remembersLayoutAndTheme()
    {
        WindowFixture fixture;
        fixture.press("F9");
        fixture.click("1 hour");
        fixture.press("Ctrl+3");
        QTest::mouseClick(fixture.table()->horizontalHeader()->viewport(), Qt::LeftButton, {}, {20, 10});
        fixture.choose({"Settings", "Theme", "Dark"});
        QTRY_COMPARE(ui::themeOf(fixture.table()->palette()), ui::Theme::Dark);

        QApplication::setPalette(ui::paletteFor(ui::Theme::Light));
        fixture.restart();
        QVERIFY(!fixture.workspace()->details()->isVisible());
        QCOMPARE(fixture.workspace()->activity()->page(), ui::ActivityPane::Events);
        QCOMPARE(fixture.workspace()->activity()->span(), Span::Hour);
        QCOMPARE(fixture.shownNames(), (QStringList{"b.z", "a.y", "a.x"}));
        QCOMPARE(ui::themeOf(fixture.table()->palette()), ui::Theme::Dark);

        fixture.choose({"View", "Reset Layout"});
        QVERIFY(fixture.workspace()->details()->isVisible());
    }

    void changesLanguageFromTheMenuAndKeepsTheRows()
    {
        WindowFixture fixture;
        fixture.choose({"Settings", "Language", "Deutsch"});
        QTRY_COMPARE(fixture.window()->menus()->actions().first()->text(), "&Datei");
        QCOMPARE(fixture.shownNames().size(), 3);
        fixture.choose({"Einstellungen", "Sprache", "简体中文"});
        QTRY_VERIFY(fixture.visibleText().contains("3 个寄存器"));
    }

    void givesNoTwoEntriesOfAMenuTheSameLetter()
    {
        WindowFixture fixture;
        for (const Language& language : availableLanguages()) {
            ui::Preferences().setLanguage(language.code);
            fixture.restart();
            QWidgetList menus{fixture.window()->menus()};
            for (QMenu* menu : fixture.window()->findChildren<QMenu*>())
                menus += menu;
            for (const QWidget* menu : std::as_const(menus)) {
                QSet<QKeySequence> taken;
                for (const QAction* action : menu->actions()) {
                    const QKeySequence letter = QKeySequence::mnemonic(action->text());
                    QVERIFY2(letter.isEmpty() || !taken.contains(letter), qPrintable(action->text()));
                    taken += letter;
                }
            }
        }
    }

    void startsOnDamagedSettings()
    {
        WindowFixture fixture;
        fixture.dashboard.reset();
        ui::Preferences preferences;
        for (const QString& key : preferences.allKeys() + QStringList{"theme", "language"})
            preferences.setValue(key, "77");
        fixture.restart();
        fixture.click("Show All Registers"); // "77" is a filter like any other
        QCOMPARE(fixture.shownNames().size(), 3);
    }

    void aLongNameDoesNotWidenAnything()
    {
        const QByteArray name(1024, 'w');
        WindowFixture fixture({name, name.chopped(1)});
        fixture.clickRow(name);
        QTRY_VERIFY(fixture.visibleText().contains("www"));
        fixture.press("Ctrl+A");
        fixture.press("F2");
        QVERIFY(fixture.dialog() && QTest::qWaitForWindowExposed(fixture.dialog()));
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        QVERIFY(fixture.window()->minimumSizeHint().width() < 1100);
        QVERIFY(fixture.dialog()->width() < 700);
    }

    void warnsBeforeStoppingAServerWithClients()
    {
        WindowFixture fixture;
        fixture.source.status.connections = 2;
        fixture.press("Ctrl+Q");
        QTRY_VERIFY(fixture.dialog());
        fixture.press("Return");
        QVERIFY(!fixture.dialog() && fixture.window()->isVisible());

        fixture.source.status = {.current = {.registers = 1}}; // a device that is between two writes
        fixture.press("Ctrl+Q");
        QTRY_VERIFY(fixture.dialog());
        fixture.click("Quit");
        QTRY_VERIFY(!fixture.window()->isVisible());
    }

    void closesAnIdleServerWithoutAsking()
    {
        WindowFixture fixture;
        fixture.press("Ctrl+Q");
        QTRY_VERIFY(!fixture.window()->isVisible());
    }

    void exitEndsItWithoutAsking()
    {
        WindowFixture fixture;
        fixture.source.status.connections = 2;
        QTimer timer; // repeats, since exit() does nothing before the event loop runs
        timer.callOnTimeout([] { QCoreApplication::exit(3); });
        timer.start(200ms);
        QCOMPARE(QCoreApplication::exec(), 3);
    }

    void staysOnItsServerIfAnotherCannotBeReached()
    {
        QTcpServer closed;
        QVERIFY(closed.listen(QHostAddress::LocalHost));
        const QString address = QString("127.0.0.1:%1").arg(closed.serverPort());
        connect(&closed, &QTcpServer::newConnection, this, [&] { delete closed.nextPendingConnection(); });

        WindowFixture fixture;
        fixture.press("Ctrl+O");
        for (const QString& typed : {QString("ftp://"), address}) {
            fixture.fill("address", typed);
            QVERIFY(!fixture.find<QLabel>("problem")->isVisible());
            fixture.press("Return");
            QTRY_VERIFY_WITH_TIMEOUT(fixture.find<QLabel>("problem")->isVisible(), 20'000);
        }
        QVERIFY(!fixture.session->isAttached());
    }
};

REGWATCH_TEST(WindowTest)
#include "window_test.moc"
