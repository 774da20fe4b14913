#include "ui/window/actions/copy_actions.h"

#include "ui/export/curl_command.h"
#include "ui/views/register_table.h"
#include "ui/window/session.h"

#include <QClipboard>
#include <QGuiApplication>

namespace regwatch::ui {
namespace {

struct CopyActions {
    Q_DECLARE_TR_FUNCTIONS(regwatch::ui::CopyActions)
};

} // namespace

QList<QAction*> makeCopyActions(Session* session, RegisterTable* table)
{
    const auto copying = [=](const QString& text, const QKeySequence& shortcut, auto content) {
        auto* action = new QAction(text, table);
        action->setShortcut(shortcut);
        action->setEnabled(false);
        QObject::connect(action, &QAction::triggered, action, [=] {
            QGuiApplication::clipboard()->setText(content());
            session->report(CopyActions::tr("Copied."));
        });
        QObject::connect(table, &RegisterTable::selectedRegistersChanged, action,
                         [=] { action->setEnabled(table->selectedCount() > 0); });
        return action;
    };
    const auto curl = [=] { return CurlCommand{session->feed()->source()->url(), session->hasToken()}; };
    const auto values = [=] {
        QByteArrayList shown;
        for (const Row& row : table->selectedRows())
            shown += row.shownValue();
        return shown.join('\n');
    };
    return {copying(CopyActions::tr("Copy &Name"), QKeySequence::Copy,
                    [=] { return table->selectedNames().join('\n'); }),
            copying(CopyActions::tr("Copy &Value"), QKeySequence("Ctrl+Shift+C"), values),
            copying(CopyActions::tr("Copy &curl Command to Read"), QKeySequence("Ctrl+U"),
                    [=] { return curl().read(table->selectedNames()); }),
            copying(CopyActions::tr("Copy curl Command to &Write"), QKeySequence("Ctrl+Shift+U"),
                    [=] { return curl().write(table->selectedRows()); }),
            copying(CopyActions::tr("Copy Heart&beat URL"), QKeySequence("Ctrl+B"), [=] {
                return CurlCommand{session->deviceAccess().url, session->hasToken()}.heartbeatUrls(
                    table->selectedNames());
            })};
}

} // namespace regwatch::ui
