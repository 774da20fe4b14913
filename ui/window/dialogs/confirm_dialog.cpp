#include "ui/window/dialogs/confirm_dialog.h"

#include "core/text/duration.h"
#include "ui/window/widgets/layouts.h"

#include <QLineEdit>

namespace regwatch::ui {

ConfirmDialog::ConfirmDialog(Session* session, Action::Kind kind, Target target, QWidget* parent)
    : ActionDialog(session, std::move(target), parent), kind_(kind)
{
    switch (kind) {
    case Action::Kind::Release:
        describe(tr("Release %1?"), tr("Consumers see the provider's own value again."), tr("Release"));
        break;
    case Action::Kind::Expire:
        describe(
            tr("Expire %1 now?"),
            tr("Consumers lose the value at once, and listeners are told. A provider that is still running "
               "creates its register again with its next refresh."),
            tr("Expire"));
        break;
    case Action::Kind::Remove:
        describe(tr("Remove %1?"),
                 tr("The value, any hold and the entry on the missing list go at once, with no grace period. "
                    "This cannot be undone."),
                 tr("Remove"));
        break;
    case Action::Kind::Dismiss:
        describe(tr("Dismiss %1?"),
                 tr("Those that are missing leave the missing list, and their last values with them."),
                 tr("Dismiss"));
        break;
    case Action::Kind::Mute:
        describe(tr("Mute %1"),
                 tr("No alerts for these names and all below them. Expiries are still recorded."),
                 tr("Mute"));
        length_ = durationField(tr("Length of the mute"), "1h");
        add(row({new Label(tr("Mute for")), length_, {}}));
        length_->selectAll();
        length_->setFocus();
        break;
    default:
        describe(tr("Unmute %1?"), tr("Alerts for these names and all below them resume."), tr("Unmute"));
    }
    if (!length_ && !this->target().isSingle())
        preferCancel();
    check();
}

void ConfirmDialog::describe(const QString& question, const QString& consequence, const QString& verb)
{
    // The names of an Unmute are those of mutes, each of which may cover many registers.
    const bool countsMutes = kind_ == Action::Kind::Unmute && target().names.size() > 1;
    setHeading(countsMutes ? tr("End %Ln mute(s)?", nullptr, int(target().names.size()))
                           : question.arg(target().title()),
               verb);
    add(Label::paragraph(consequence, nullptr));
}

std::optional<Action> ConfirmDialog::action() const
{
    Action action = target().action(kind_);
    if (length_)
        action.length = read(length_, parseLength);
    return action;
}

} // namespace regwatch::ui
