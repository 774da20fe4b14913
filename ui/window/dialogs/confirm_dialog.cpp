#include "ui/window/dialogs/confirm_dialog.h"

#include "core/text/duration.h"
#include "ui/window/actions/action_text.h"

#include <QLineEdit>

namespace regwatch::ui {

ConfirmDialog::ConfirmDialog(Session* session, Action::Kind kind, Target target, QWidget* parent)
    : ActionDialog(session, std::move(target), parent), kind_(kind)
{
    const ActionText text = ActionText::of(kind);
    const Target& chosen = this->target();
    // The names of an Unmute are those of mutes, each of which may cover many registers.
    const bool countsMutes = kind == Action::Kind::Unmute && chosen.names.size() > 1;
    setHeading(countsMutes ? tr("End %Ln mute(s)?", nullptr, int(chosen.names.size()))
                           : text.heading.arg(chosen.title()),
               text.verb);
    add(Label::paragraph(text.effect, nullptr));
    if (specOf(kind).has(ActionSpec::NeedsLength)) {
        length_ = durationField(text.lengthName, "1h");
        add(row({new Label(text.lengthLabel), length_, {}}));
        length_->selectAll();
        length_->setFocus();
    } else if (!chosen.isSingle()) {
        preferCancel();
    }
    check();
}

std::optional<Action> ConfirmDialog::action() const
{
    Action action = target().action(kind_);
    if (length_)
        action.length = read(length_, parseLength);
    return action;
}

} // namespace regwatch::ui
