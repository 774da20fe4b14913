#include "ui/window/dialogs/action_dialog.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "ui/window/actions/action_text.h"
#include "ui/window/session.h"

#include <QLineEdit>

namespace regwatch::ui {

ActionDialog::ActionDialog(Session* session, Target target, QWidget* parent)
    : FormDialog(parent, {}, tr("OK")), session_(session), target_(std::move(target))
{
    if (const QString detail = target_.detail(); !detail.isEmpty())
        add(Label::paragraph(detail));
    connect(session, &Session::accessChanged, this, &ActionDialog::updateProblemAndButton);
}

void ActionDialog::check()
{
    inputError_.clear();
    serverError_.clear();
    try {
        isComplete_ = action().has_value();
        if (size_t(note().size()) > limits::noteBytes)
            throw Error(tr("The note is longer than %1 bytes.").arg(limits::noteBytes));
    } catch (const Error& error) {
        isComplete_ = false;
        inputError_ = error.message();
    }
    updateProblemAndButton();
}

void ActionDialog::updateProblemAndButton()
{
    const QString reason = session_->whyActionsAreDisabled();
    showProblem(!inputError_.isEmpty() ? inputError_ : !reason.isEmpty() ? reason : serverError_);
    submitButton()->setEnabled(isComplete_ && reason.isEmpty() && !isWaiting_);
}

void ActionDialog::submit()
{
    check();
    if (!submitButton()->isEnabled())
        return;
    Action wanted = *action();
    wanted.note = note();
    isWaiting_ = true;
    updateProblemAndButton();
    session_->feed()->source()->perform(
        wanted, this, [this, kind = wanted.kind](const Result<qint64>& count) {
            isWaiting_ = false;
            if (count && *count > 0) {
                session_->report(ActionText::of(kind, int(*count)).outcome);
                return accept();
            }
            if (!count)
                serverError_ = tr("Not done: %1").arg(count.error().message());
            else if (specOf(kind).has(ActionSpec::OnIncident))
                serverError_ = tr("Nothing changed: it has closed meanwhile.");
            else if (specOf(kind).has(ActionSpec::OnNewNames))
                serverError_ = tr("Nothing changed: all of these are watched already.");
            else
                serverError_ =
                    tr("Nothing changed: this applies to none of these registers in their present state.");
            updateProblemAndButton();
        });
}

QLineEdit* ActionDialog::addNoteField()
{
    note_ = new QLineEdit;
    note_->setObjectName("note");
    note_->setPlaceholderText(tr("Optional"));
    add(labelled(tr("Note for colleagues"), note_));
    connect(note_, &QLineEdit::textChanged, this, [this] {
        submitButton()->setDefault(true); // Enter after a note must not cancel, and throw the note away
        check();
    });
    return note_;
}

QByteArray ActionDialog::note() const
{
    return note_->text().trimmed().toUtf8();
}

QLineEdit* ActionDialog::durationField(const QString& name, const QString& text)
{
    auto* field = new QLineEdit(text);
    field->setObjectName("duration");
    field->setAccessibleName(name);
    field->setToolTip(tr("Such as 30s, 10m, 1h30m or 2d"));
    field->setFixedWidth(fontMetrics().height() * 6);
    connect(field, &QLineEdit::textChanged, this, &ActionDialog::check);
    return field;
}

Duration ActionDialog::read(const QLineEdit* field, Duration (*parse)(std::string_view))
{
    try {
        return parse(view(field->text().toUtf8()));
    } catch (const Error& error) {
        throw Error(tr("%1: %2").arg(field->accessibleName(), error.message()));
    }
}

} // namespace regwatch::ui
