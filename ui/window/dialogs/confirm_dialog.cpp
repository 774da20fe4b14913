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
    const int count = int(chosen.names.size());
    const bool onIncidents = specOf(kind).has(ActionSpec::OnIncident);
    // The names of an Unmute are those of mutes, each of which may cover many registers.
    if (kind == Action::Kind::Unmute && count > 1)
        setHeading(tr("End %Ln mute(s)?", nullptr, count), text.verb);
    else if (onIncidents && count > 1)
        setHeading(tr("Acknowledge %Ln incident(s)?", nullptr, count), text.verb);
    else
        setHeading(text.heading.arg(chosen.title()), text.verb);
    add(Label::paragraph(text.effect, nullptr));
    if (!text.warning.isEmpty())
        add(Label::paragraph(text.warning, &Colors::late));
    if (specOf(kind).has(ActionSpec::NeedsLength)) {
        length_ = durationField(text.lengthName, "1h");
        add(row({new Label(text.lengthLabel), length_, {}}));
        length_->selectAll();
    }
    QLineEdit* note = addNoteField();
    if (length_ || chosen.isSingle() || onIncidents)
        (length_ ? length_ : note)->setFocus();
    else
        preferCancel();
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
