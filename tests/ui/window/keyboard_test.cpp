#include "tests/support/test_suite.h"
#include "tests/ui/window/window_fixture.h"
#include "ui/window/menu_bar.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>

using namespace regwatch;
using test::WindowFixture;

namespace {

/// What an operator works with, less the parts that Qt puts inside its own controls.
QList<QWidget*> controlsOf(const QWidget* window)
{
    QList<QWidget*> controls = window->findChildren<QWidget*>();
    controls.removeIf([window](const QWidget* widget) {
        const QWidget* parent = widget->parentWidget();
        const bool isPart = widget->focusProxy() || qobject_cast<const QLineEdit*>(parent) ||
                            qobject_cast<const QComboBox*>(parent) || parent->inherits("QAbstractItemView") ||
                            parent->inherits("QTabBar") || parent->inherits("QMenuBar") ||
                            widget->inherits("QLabel");
        return widget->window() != window || isPart ||
               (widget->focusPolicy() == Qt::NoFocus && !qobject_cast<const QAbstractButton*>(widget));
    });
    return controls;
}

QString describe(const QWidget* widget)
{
    return QString("%1 \"%2\" in a %3 of \"%4\"")
        .arg(widget->metaObject()->className(), widget->objectName() + widget->accessibleName(),
             widget->parentWidget()->metaObject()->className(), widget->window()->accessibleName());
}

/// Also finds labels that would take a name or a value for markup.
QStringList unnamedIn(const QWidget* window)
{
    QStringList unnamed;
    for (QWidget* control : controlsOf(window)) {
        // A combo box gives its present choice as its name.
        const QString name = qobject_cast<QComboBox*>(control)
                                 ? control->accessibleName()
                                 : QAccessible::queryAccessibleInterface(control)->text(QAccessible::Name);
        if (name.trimmed().isEmpty() && (control->isVisible() || !qobject_cast<QAbstractButton*>(control)))
            unnamed += "no name: " + describe(control);
    }
    for (const QLabel* label : window->findChildren<QLabel*>()) {
        if (label->textFormat() != Qt::PlainText)
            unnamed += "not plain text: " + describe(label);
    }
    return unnamed;
}

/// One of a group of exclusive buttons is enough, since the arrow keys lead to the others.
QStringList beyondTheTabKey(const WindowFixture& fixture, const QWidget* window)
{
    const QList<QWidget*> controls = controlsOf(window);
    QSet<const QWidget*> reached;
    for (qsizetype count = 0; count < controls.size(); ++count) {
        fixture.press("Tab");
        reached += window->focusWidget();
    }
    QStringList beyond;
    for (const QWidget* control : controls) {
        const auto* button = qobject_cast<const QAbstractButton*>(control);
        const bool isAlternative =
            button && (button->group() || button->autoExclusive()) &&
            std::ranges::any_of(reached, [button](const QWidget* other) {
                return other->parent() == button->parent() && other->metaObject() == button->metaObject();
            });
        if (control->isVisible() && control->isEnabled() && !isAlternative && !reached.contains(control))
            beyond += "no Tab leads to: " + describe(control);
    }
    return beyond;
}

} // namespace

class KeyboardTest : public QObject {
    Q_OBJECT

private slots:
    void everyControlHasANameAndIsReachedByTab()
    {
        WindowFixture fixture;
        fixture.source.put(
            {.name = "a.x", .value = R"({"t":1,"u":2})", .metadata = "{}", .ttl = 1h, .remaining = 1h});
        fixture.source.setIncidents(
            {{.id = 1, .branch = "b.z", .count = 1, .total = 1, .opened = wallNow()}});
        fixture.source.status.mutes = {{"b.", 1h}};
        QTRY_VERIFY(fixture.visibleText().contains("1 open incident"));
        fixture.fill("nameFilter", "a");
        fixture.press("Down");

        QStringList faults;
        for (const char* keys :
             {"Alt+2", "Alt+3", "Ctrl+1", "Ctrl+2", "Ctrl+3", "Ctrl+4", "Ctrl+5", "Ctrl+6"}) {
            fixture.press(keys);
            faults += unnamedIn(fixture.window()) + beyondTheTabKey(fixture, fixture.window());
        }

        int dialogs = 0;
        for (QMenu* menu : fixture.window()->findChildren<QMenu*>()) {
            emit menu->aboutToShow();
            for (QAction* entry : menu->actions()) {
                if (!entry->text().endsWith(u'…'))
                    continue;
                fixture.press("Ctrl+G");
                entry->trigger();
                QDialog* dialog = fixture.dialog();
                if (dialog && !qobject_cast<QFileDialog*>(dialog)) {
                    ++dialogs;
                    faults += unnamedIn(dialog) + beyondTheTabKey(fixture, dialog);
                }
                delete dialog;
            }
        }
        faults.removeDuplicates();
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
        QVERIFY(dialogs >= 11);
    }

    void noTwoActionsShareAKey()
    {
        const WindowFixture fixture;
        QMap<QKeySequence, QString> owners;
        for (const QAction* action : fixture.window()->findChildren<QAction*>()) {
            for (const QKeySequence& keys : action->shortcuts()) {
                QVERIFY2(!owners.contains(keys), qPrintable(action->text() + " and " + owners.value(keys)));
                owners[keys] = action->text();
            }
        }
        QVERIFY(owners.size() > 30);
    }

    void sortsAndMutesABranchWithoutAPointer()
    {
        WindowFixture fixture;
        fixture.source.put("a.x", "5");
        fixture.settle();
        fixture.press("Alt+V");
        for (const Qt::Key key : {Qt::Key_O, Qt::Key_Down, Qt::Key_Return}) {
            QTRY_VERIFY(QApplication::activePopupWidget());
            QTest::keyClick(QApplication::activePopupWidget(), key);
        }
        QCOMPARE(fixture.shownNames(), (QStringList{"a.y", "b.z", "a.x"}));

        fixture.press("F7");
        fixture.press("Ctrl+T");
        QTRY_VERIFY((fixture.press("End"), fixture.shownNames() == QStringList{"b.z"}));
        fixture.press("Ctrl+M");
        fixture.press("Return");
        QCOMPARE(fixture.source.actions,
                 (QList<Action>{{.kind = Action::Kind::Mute, .branch = "b.", .length = 1h}}));
    }
};

REGWATCH_TEST(KeyboardTest)
#include "keyboard_test.moc"
