#include "ui/window/dialogs/action_dialog.h"

#include "core/base/text.h"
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
    const Action wanted = *action();
    isWaiting_ = true;
    updateProblemAndButton();
    session_->feed()->source()->perform(
        wanted, this, [this, kind = wanted.kind](const Result<qint64>& count) {
            isWaiting_ = false;
            if (count && *count > 0) {
                emit performed(kind, *count);
                return accept();
            }
            serverError_ =
                count ? tr("Nothing changed: this applies to none of these registers in their present state.")
                      : tr("Not done: %1").arg(count.error().message());
            updateProblemAndButton();
        });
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
