#pragma once

#include "ui/window/actions/target.h"
#include "ui/window/dialogs/form_dialog.h"

class QLineEdit;

namespace regwatch::ui {

class Session;

/// A dialog that ends in an action. It checks its fields as they are typed, and stays open with all that was
/// typed until the server has agreed. The status bar then tells the outcome.
class ActionDialog : public FormDialog {
    Q_OBJECT

protected:
    ActionDialog(Session* session, Target target, QWidget* parent);

    /// The action as the fields now describe it, or nothing while one that it needs is still empty. Throws an
    /// Error that says what is wrong with them.
    virtual std::optional<Action> action() const = 0;
    /// To be called when a field changes.
    void check();

    /// To be called after the other fields were added.
    QLineEdit* addNoteField();
    QLineEdit* durationField(const QString& name, const QString& text);
    /// Reads a field, and throws an Error with the field's name in front.
    static Duration read(const QLineEdit* field, Duration (*parse)(std::string_view));

    Session* session() const { return session_; }
    const Target& target() const { return target_; }

private:
    void submit() override;
    void updateProblemAndButton();
    QByteArray note() const;

    Session* session_;
    Target target_;
    QLineEdit* note_ = nullptr;
    QString inputError_;  ///< of the fields
    QString serverError_; ///< by the server, of the fields as they are
    bool isComplete_ = false;
    bool isWaiting_ = false;
};

} // namespace regwatch::ui
