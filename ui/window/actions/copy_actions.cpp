#include "ui/window/actions/copy_actions.h"

#include "ui/export/curl_command.h"
#include "ui/views/register_table.h"
#include "ui/window/session.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>

namespace regwatch::ui {

CopyActions::CopyActions(Session* session, RegisterTable* table)
    : QObject(table), session_(session), table_(table)
{
    const auto curl = [session] {
        return CurlCommand{session->feed()->source()->url(), session->hasToken()};
    };
    add(tr("Copy &Name"), QKeySequence::Copy, [table] { return table->selectedNames().join('\n'); });
    add(tr("Copy &Value"), QKeySequence("Ctrl+Shift+C"), [this] {
        QByteArrayList values;
        for (const Row& row : selectedRows())
            values += row.shownValue();
        return values.join('\n');
    });
    add(tr("Copy &curl Command to Read"), QKeySequence("Ctrl+U"),
        [=] { return curl().read(table->selectedNames()); });
    add(tr("Copy curl Command to &Write"), QKeySequence("Ctrl+Shift+U"),
        [=, this] { return curl().write(selectedRows()); });
}

void CopyActions::add(const QString& text, const QKeySequence& shortcut, std::function<QString()> content)
{
    auto* action = new QAction(text, this);
    action->setShortcut(shortcut);
    action->setEnabled(false);
    connect(action, &QAction::triggered, this, [this, content = std::move(content)] {
        QGuiApplication::clipboard()->setText(content());
        emit reported(tr("Copied."));
    });
    connect(table_, &RegisterTable::selectedRegistersChanged, action,
            [this, action] { action->setEnabled(table_->selectedCount() > 0); });
    actions_ += action;
}

QList<Row> CopyActions::selectedRows() const
{
    QList<Row> rows;
    for (const QByteArray& name : table_->selectedNames()) {
        if (const Row* row = session_->feed()->rows().find(name))
            rows += *row;
    }
    return rows;
}

} // namespace regwatch::ui
