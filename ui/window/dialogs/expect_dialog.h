#pragma once

#include "ui/window/dialogs/action_dialog.h"

class QPlainTextEdit;

namespace regwatch::ui {

/// Takes a list of the registers that should exist.
class ExpectDialog : public ActionDialog {
    Q_OBJECT

public:
    ExpectDialog(Session* session, QWidget* parent);

private:
    std::optional<Action> action() const override;

    QPlainTextEdit* names_;
    Label* count_;
    QLineEdit* within_;
};

} // namespace regwatch::ui
