#pragma once

#include "ui/window/dialogs/action_dialog.h"

namespace regwatch::ui {

/// Says what an action without a value will do, and to how many registers. It asks for a length if the action
/// needs one.
class ConfirmDialog : public ActionDialog {
    Q_OBJECT

public:
    ConfirmDialog(Session* session, Action::Kind kind, Target target, QWidget* parent);

private:
    std::optional<Action> action() const override;

    Action::Kind kind_;
    QLineEdit* length_ = nullptr;
};

} // namespace regwatch::ui
