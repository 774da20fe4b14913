#include "ui/window/actions/exporter.h"

#include "ui/export/export.h"
#include "ui/models/register_model.h"
#include "ui/window/dialogs/prompts.h"
#include "ui/window/session.h"
#include "ui/window/widgets/layouts.h"

#include <QProgressBar>
#include <QToolButton>

namespace regwatch::ui {

Exporter::Exporter(Session* session) : session_(session), progress_(new QProgressBar)
{
    progress_->setAccessibleName(tr("Export progress"));
    progress_->setFixedSize(120, fontMetrics().height());
    auto* cancel = new QToolButton;
    cancel->setText(tr("Cancel Export"));
    cancel->setAutoRaise(true);
    cancel->setFixedHeight(fontMetrics().height() + 4);
    connect(cancel, &QToolButton::clicked, this, [this] {
        if (running_)
            running_->cancel();
    });
    setLayout(row({progress_, cancel}));
    hide();
}

void Exporter::exportRegisters(const RegisterModel* model)
{
    ask(tr("Export Registers"), "registers", [this, model](const QString& path) {
        const LiveFeed& feed = model->feed();
        return new Export(model->snapshot(), feed.toWallTime(feed.now()), path, this);
    });
}

void Exporter::exportEvents()
{
    ask(tr("Export Events"), "events",
        [this](const QString& path) { return new Export(session_->events()->snapshot(), path, this); });
}

void Exporter::ask(const QString& title, const QString& stem,
                   std::function<Export*(const QString& path)> start)
{
    if (running_)
        return session_->report(tr("Another export is still running."));
    const QList<FileKind> kinds{{tr("CSV for spreadsheets"), "csv"}, {"JSON", "json"}};
    askWhereToSave(this, title, stem, kinds, [this, start = std::move(start)](const QString& path) {
        running_ = start(path);
        progress_->setValue(0);
        show();
        connect(running_, &Export::progressed, progress_, &QProgressBar::setValue);
        connect(running_, &Export::finished, this,
                [this, path](Export::Outcome outcome, const QString& problem) {
                    const int total = int(running_->total());
                    std::exchange(running_, nullptr)->deleteLater();
                    hide();
                    if (outcome == Export::Outcome::Failed)
                        showFailure(this, problem);
                    else if (outcome == Export::Outcome::Cancelled)
                        session_->report(tr("The export was cancelled."));
                    else
                        session_->report(tr("Exported %Ln row(s) to %1.", nullptr, total).arg(path));
                });
    });
}

} // namespace regwatch::ui
