#include "ui/window/actions/exporter.h"

#include "ui/export/export.h"
#include "ui/format/format.h"
#include "ui/models/register_model.h"
#include "ui/window/dialogs/form_dialog.h"
#include "ui/window/dialogs/prompts.h"
#include "ui/window/session.h"
#include "ui/window/widgets/choice_buttons.h"
#include "ui/window/widgets/layouts.h"

#include <QProgressBar>

namespace regwatch::ui {

Exporter::Exporter(Session* session) : session_(session), progress_(new QProgressBar)
{
    progress_->setAccessibleName(tr("Export progress"));
    progress_->setFixedSize(120, fontMetrics().height());
    auto* cancel = flatButton(tr("Cancel Export"));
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
    ask(tr("Export Registers"), "registers", true, [this, model](const QString& path) {
        const LiveFeed& feed = model->feed();
        const WallTime takenAt = feed.toWallTime(feed.now());
        QString caveat;
        if (!feed.isLive() && !feed.staleSince())
            caveat = tr("The window had not yet received all registers, so some may be absent.");
        else if (!feed.isClockRunning())
            caveat = tr("It has what the window knew at %1, and nothing newer.").arg(format::time(takenAt));
        watch(new Export(model->snapshot(), takenAt, path, this), path,
              model->rowCount() < feed.rows().size(), caveat);
    });
}

void Exporter::exportEvents()
{
    ask(tr("Export Events"), "events", true, [this](const QString& path) {
        const EventQuery filter = session_->events()->filter().value_or(EventQuery());
        watch(new Export(session_->feed(), filter, path, this), path, filter != EventQuery());
    });
}

void Exporter::exportCsv(const QString& title, const QString& stem, const CsvParts& parts)
{
    ask(title, stem, false, [this, parts](const QString& path) {
        watch(new Export(session_->feed(), parts, path, this), path, false);
    });
}

void Exporter::ask(const QString& title, const QString& stem, bool offersJson,
                   std::function<void(const QString& path)> start)
{
    if (running_)
        return session_->report(tr("Another export is still running."));
    QList<FileKind> kinds{{tr("CSV for spreadsheets"), "csv"}};
    if (offersJson)
        kinds += FileKind{"JSON", "json"};
    askWhereToSave(this, title, stem, kinds, std::move(start));
}

void Exporter::watch(Export* job, const QString& path, bool isFiltered, const QString& caveat)
{
    running_ = job;
    progress_->setValue(0);
    show();
    connect(job, &Export::progressed, progress_, &QProgressBar::setValue);
    connect(job, &Export::finished, this, [=, this](Export::Outcome outcome, const QString& problem) {
        std::exchange(running_, nullptr)->deleteLater();
        hide();
        QString done = tr("Exported %Ln row(s) to %1.", nullptr, int(job->count())).arg(path);
        if (isFiltered)
            done += u' ' + tr("A filter was in effect.");
        switch (outcome) {
        case Export::Outcome::Written:
            if (const QString lack = caveat + job->caveat(); !lack.isEmpty())
                return warn(done, lack);
            return session_->report(done);
        case Export::Outcome::WrittenWithGaps:
            return warn(
                done,
                tr("The server has lost or retired some events in between. The file says “gap” for them."));
        case Export::Outcome::Cancelled:
            return session_->report(tr("The export was cancelled."));
        case Export::Outcome::Failed:
            return showFailure(this, problem);
        }
    });
}

/// In a dialog, since the status bar's message passes unseen.
void Exporter::warn(const QString& done, const QString& caveat)
{
    auto* dialog = new FormDialog(this, tr("The export may be incomplete"), {});
    dialog->add(Label::paragraph(done, nullptr));
    dialog->add(Label::paragraph(caveat, &Colors::late));
    dialog->open();
}

} // namespace regwatch::ui
