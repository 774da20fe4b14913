#pragma once

#include "tests/support/file_contents.h"
#include "tests/ui/fake_source.h"
#include "ui/views/register_table.h"
#include "ui/window/dashboard.h"
#include "ui/window/main_window.h"
#include "ui/window/session.h"
#include "ui/window/workspace.h"

#include <QDialog>
#include <QTemporaryDir>

#include <memory>

namespace regwatch::test {

/// A window on a fake server with settings of its own, and ways to click and type in it.
class WindowFixture {
public:
    /// Shows the window and waits until it has the registers, each of which has the value 1.
    explicit WindowFixture(const QList<QByteArray>& names = {"a.x", "a.y", "b.z"}, bool readOnly = false);
    virtual ~WindowFixture();

    QTemporaryDir folder;
    FakeSource source;
    std::unique_ptr<ui::Session> session;
    std::unique_ptr<ui::Dashboard> dashboard;

    virtual ui::MainWindow* window() const { return dashboard->window(); }
    ui::Workspace* workspace() const { return window()->workspace(); }
    ui::RegisterTable* table() const;
    QStringList shownNames() const;
    /// Waits until the window has all that the source has.
    void settle();
    /// Ends the run and starts another with the same settings.
    void restart();

    /// The open dialog, if any.
    QDialog* dialog() const;
    /// In the open dialog, or else in the window.
    template <typename Widget>
    Widget* find(const QString& name = {}) const
    {
        return front()->findChild<Widget*>(name);
    }
    /// The text of all visible labels in the open dialog, or else in the window.
    QString visibleText() const;

    void clickRow(const QByteArray& name, Qt::KeyboardModifiers modifiers = {}) const;
    /// Clicks the visible button with this text.
    void click(const QString& text) const;
    /// Opens menus and clicks the entry at the end of the path.
    void choose(const QStringList& path) const;
    void press(const char* keys) const;
    void type(const QString& text) const;
    /// Replaces the text of a field by typing.
    void fill(const QString& fieldName, const QString& text) const;
    /// Types a name in the open file dialog, and returns the file's path.
    QString saveAs(const QString& fileName) const;

private:
    QWidget* front() const;
    QWidget* focused() const;
};

} // namespace regwatch::test
