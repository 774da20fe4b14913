#include "tests/ui/window/window_fixture.h"

#include "translations/language.h"
#include "ui/window/menu_bar.h"
#include "ui/window/panels/register_pane.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLabel>
#include <QSettings>
#include <QTest>

namespace regwatch::test {

WindowFixture::WindowFixture(const QList<QByteArray>& names, bool readOnly)
{
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, folder.path());
    QApplication::setPalette(ui::paletteFor(ui::Theme::Light));
    for (const QByteArray& name : names)
        source.put(name);
    session = std::make_unique<ui::Session>(&source, readOnly);
    restart();
}

WindowFixture::~WindowFixture()
{
    dashboard.reset();
    installLanguage("en");
}

void WindowFixture::restart()
{
    dashboard.reset();
    dashboard = std::make_unique<ui::Dashboard>(session.get());
    ui::MainWindow* shown = dashboard->window();
    shown->showNormal();
    shown->resize(1280, 720);
    QVERIFY(QTest::qWaitForWindowActive(shown));
    settle();
}

void WindowFixture::settle()
{
    QTRY_VERIFY(source.isIdle() && session->feed()->isLive());
}

ui::RegisterTable* WindowFixture::table() const
{
    return workspace()->registers()->table();
}

QStringList WindowFixture::shownNames() const
{
    QStringList names;
    for (const Row& row : workspace()->registers()->model()->snapshot())
        names += QString::fromUtf8(row.name);
    return names;
}

QDialog* WindowFixture::dialog() const
{
    return qobject_cast<QDialog*>(QApplication::activeModalWidget());
}

QWidget* WindowFixture::front() const
{
    return dialog() ? static_cast<QWidget*>(dialog()) : window();
}

QWidget* WindowFixture::focused() const
{
    front()->activateWindow();
    if (!QTest::qWaitForWindowActive(front()))
        qFatal("The window does not become active");
    return front()->focusWidget() ? front()->focusWidget() : front();
}

QString WindowFixture::visibleText() const
{
    QStringList texts;
    for (const QLabel* label : front()->findChildren<QLabel*>()) {
        if (label->isVisible())
            texts += label->text();
    }
    return texts.join('\n');
}

void WindowFixture::clickRow(const QByteArray& name, Qt::KeyboardModifiers modifiers) const
{
    focused();
    const ui::RegisterModel* model = workspace()->registers()->model();
    const QRect cell = table()->visualRect(model->index(model->rowOf(name), 0));
    QVERIFY(cell.isValid());
    QTest::mouseClick(table()->viewport(), Qt::LeftButton, modifiers, cell.center());
}

void WindowFixture::click(const QString& text) const
{
    focused();
    for (QAbstractButton* button : front()->findChildren<QAbstractButton*>()) {
        if (button->isVisible() && button->text().remove('&') == text)
            return QTest::mouseClick(button, Qt::LeftButton, {}, {8, button->height() / 2});
    }
    QFAIL(qPrintable("No button says " + text));
}

void WindowFixture::choose(const QStringList& path) const
{
    focused();
    const auto entry = [](const QWidget* menu, const QString& text) {
        for (QAction* action : menu->actions()) {
            if (action->text().remove('&') == text)
                return action;
        }
        qFatal("No menu entry says %s", qPrintable(text));
    };
    // A menu takes a click only from a pointer that has moved since it opened, and only a window learns of
    // that.
    const auto clickEntry = [](const auto* menu, QAction* action) {
        const QPoint place = menu->mapTo(menu->window(), menu->actionGeometry(action).center());
        QTest::mouseMove(menu->window()->windowHandle(), place);
        QTest::mouseClick(menu->window()->windowHandle(), Qt::LeftButton, {}, place);
    };
    QMenuBar* bar = window()->menus();
    QAction* action = entry(bar, path.first());
    clickEntry(bar, action);
    for (const QString& text : path.mid(1)) {
        QMenu* menu = action->menu();
        QTRY_VERIFY(menu->isVisible());
        action = entry(menu, text);
        clickEntry(menu, action);
    }
}

void WindowFixture::press(const char* keys) const
{
    const QKeyCombination combination = QKeySequence(keys)[0];
    QTest::keyClick(focused()->window()->windowHandle(), combination.key(), combination.keyboardModifiers());
}

void WindowFixture::type(const QString& text) const
{
    QTest::keyClicks(focused(), text);
}

void WindowFixture::fill(const QString& fieldName, const QString& text) const
{
    auto* field = find<QWidget>(fieldName);
    QVERIFY(field && field->isVisible());
    focused();
    QTest::mouseClick(field, Qt::LeftButton);
    press("Ctrl+A");
    press("Backspace");
    type(text);
}

QString WindowFixture::saveAs(const QString& fileName) const
{
    fill("fileNameEdit", folder.filePath(fileName));
    if (QWidget* completions = QApplication::activePopupWidget())
        completions->close();
    click("Save");
    return folder.filePath(fileName);
}

} // namespace regwatch::test
