#include "ui/window/dialogs/prompts.h"

#include "ui/window/dialogs/form_dialog.h"

#include <QApplication>
#include <QDateTime>
#include <QFileDialog>

namespace regwatch::ui {

void askWhereToSave(QWidget* parent, const QString& title, const QString& stem, const QList<FileKind>& kinds,
                    std::function<void(const QString& path)> then)
{
    QStringList filters;
    for (const FileKind& kind : kinds)
        filters += QString("%1 (*.%2)").arg(kind.description, kind.suffix);

    auto* dialog = new QFileDialog(parent->window(), title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    dialog->setDefaultSuffix(kinds.first().suffix);
    dialog->selectFile(stem + QDateTime::currentDateTime().toString("-yyyyMMdd-HHmmss.") +
                       kinds.first().suffix);
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, [=](const QString& filter) {
        dialog->setDefaultSuffix(kinds.value(filters.indexOf(filter)).suffix);
    });
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, std::move(then));
    dialog->open();
}

void askToProceed(QWidget* parent, const QString& question, const QString& consequence, const QString& verb,
                  std::function<void()> then)
{
    auto* dialog = new FormDialog(parent, question, verb);
    dialog->add(Label::paragraph(consequence, nullptr));
    dialog->preferCancel();
    QObject::connect(dialog, &QDialog::accepted, parent, std::move(then));
    dialog->open();
}

void showFailure(QWidget* parent, const QString& message)
{
    auto* dialog = new FormDialog(parent, FormDialog::tr("That did not work"), {});
    dialog->add(Label::paragraph(message, &Colors::critical));
    dialog->open();
}

void showAbout(QWidget* parent)
{
    auto* dialog = new FormDialog(parent, "regwatch " + QApplication::applicationVersion(), {});
    dialog->add(Label::paragraph(
        FormDialog::tr("A registry and dashboard for JSON values that expire unless they are refreshed."),
        nullptr));
    dialog->add(Label::paragraph(FormDialog::tr("The German and Chinese texts are machine-translated.")));
    dialog->add(Label::paragraph(FormDialog::tr("Runs on Qt %1.").arg(qVersion())));
    dialog->open();
}

} // namespace regwatch::ui
