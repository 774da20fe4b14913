#include "tests/support/test_suite.h"
#include "tests/ui/window/desk.h"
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
using test::Desk;

class WindowTest : public QObject {
    Q_OBJECT

    static void checkAccessibleNames(QWidget* window)
    {
        for (QWidget* widget : window->findChildren<QWidget*>()) {
            if (widget->isVisible() && widget->focusPolicy() & Qt::TabFocus && !widget->focusProxy()) {
                const QString name = QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name);
                QVERIFY2(!name.isEmpty() || !widget->accessibleName().isEmpty(),
                         widget->metaObject()->className());
            }
        }
        for (const QLabel* label : window->findChildren<QLabel*>())
            QCOMPARE(label->textFormat(), Qt::PlainText);
    }

private slots:
    void remembersLayoutAndTheme()
    {
        Desk desk;
        desk.press("F9");
        desk.click("1 hour");
        desk.press("Ctrl+3");
        QTest::mouseClick(desk.table()->horizontalHeader()->viewport(), Qt::LeftButton, {}, {20, 10});
        desk.choose({"Settings", "Theme", "Dark"});
        QTRY_COMPARE(ui::themeOf(desk.table()->palette()), ui::Theme::Dark);

        QApplication::setPalette(ui::paletteFor(ui::Theme::Light));
        desk.restart();
        QVERIFY(!desk.workspace()->details()->isVisible());
        QCOMPARE(desk.workspace()->activity()->page(), ui::ActivityPane::Events);
        QCOMPARE(desk.workspace()->activity()->span(), Span::Hour);
        QCOMPARE(desk.shownNames(), (QStringList{"b.z", "a.y", "a.x"}));
        QCOMPARE(ui::themeOf(desk.table()->palette()), ui::Theme::Dark);

        desk.choose({"View", "Reset Layout"});
        QVERIFY(desk.workspace()->details()->isVisible());
    }

    void changesLanguageFromTheMenuAndKeepsTheRows()
    {
        Desk desk;
        desk.choose({"Settings", "Language", "Deutsch"});
        QTRY_COMPARE(desk.window()->menus()->actions().first()->text(), "&Datei");
        QCOMPARE(desk.shownNames().size(), 3);
        desk.choose({"Einstellungen", "Sprache", "简体中文"});
        QTRY_VERIFY(desk.visibleText().contains("3 个寄存器"));
    }

    void givesNoTwoEntriesOfAMenuTheSameLetter()
    {
        Desk desk;
        for (const Language& language : availableLanguages()) {
            ui::Preferences().setLanguage(language.code);
            desk.restart();
            QWidgetList menus{desk.window()->menus()};
            for (QMenu* menu : desk.window()->findChildren<QMenu*>())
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
        Desk desk;
        desk.keeper.reset();
        ui::Preferences preferences;
        for (const QString& key : preferences.allKeys() + QStringList{"theme", "language"})
            preferences.setValue(key, "77");
        desk.restart();
        QCOMPARE(desk.shownNames().size(), 3);
    }

    void namesEveryControlAndShowsOnlyPlainText()
    {
        Desk desk;
        desk.clickRow("a.x");
        for (const char* page : {"Ctrl+1", "Ctrl+3", "Ctrl+4"}) {
            desk.press(page);
            checkAccessibleNames(desk.window());
        }
        for (const char* dialog : {"F2", "Ctrl+H", "Ctrl+N", "Ctrl+M", "Ctrl+O"}) {
            desk.press(dialog);
            QVERIFY(desk.dialog());
            checkAccessibleNames(desk.dialog());
            desk.press("Esc");
        }
    }

    void aLongNameDoesNotWidenAnything()
    {
        const QByteArray name(1024, 'w');
        Desk desk({name, name.chopped(1)});
        desk.clickRow(name);
        desk.press("Ctrl+A");
        desk.press("F2");
        QTest::qWait(50);
        QVERIFY(desk.window()->minimumSizeHint().width() < 1100);
        QVERIFY(desk.dialog()->width() < 700);
    }

    void warnsBeforeStoppingAServerWithClients()
    {
        Desk desk;
        desk.source.status.connections = 2;
        desk.press("Ctrl+Q");
        QTRY_VERIFY(desk.dialog());
        desk.press("Return");
        QVERIFY(!desk.dialog() && desk.window()->isVisible());

        desk.source.status = {.current = {.registers = 1}}; // a device that is between two writes
        desk.press("Ctrl+Q");
        QTRY_VERIFY(desk.dialog());
        desk.click("Quit");
        QTRY_VERIFY(!desk.window()->isVisible());
    }

    void closesAnIdleServerWithoutAsking()
    {
        Desk desk;
        desk.press("Ctrl+Q");
        QTRY_VERIFY(!desk.window()->isVisible());
    }

    void exitEndsItWithoutAsking()
    {
        Desk desk;
        desk.keeper.reset();
        desk.source.status.connections = 2;
        QTimer::singleShot(200ms, this, [] { QCoreApplication::exit(3); });
        QCOMPARE(ui::runDashboard({.embedded = &desk.source}), 3);
    }

    void staysOnItsServerIfAnotherCannotBeReached()
    {
        QTcpServer closed;
        QVERIFY(closed.listen(QHostAddress::LocalHost));
        const QString address = QString("127.0.0.1:%1").arg(closed.serverPort());
        connect(&closed, &QTcpServer::newConnection, this, [&] { delete closed.nextPendingConnection(); });

        Desk desk;
        desk.press("Ctrl+O");
        for (const QString& typed : {QString("ftp://"), address}) {
            desk.fill("address", typed);
            QVERIFY(!desk.find<QLabel>("problem")->isVisible());
            desk.press("Return");
            QTRY_VERIFY_WITH_TIMEOUT(desk.find<QLabel>("problem")->isVisible(), 20'000);
        }
        QVERIFY(!desk.session->isAttached());
    }
};

REGWATCH_TEST(WindowTest)
#include "window_test.moc"
