#pragma once

#include "ui/window/dialogs/action_dialog.h"

class QButtonGroup;
class QCheckBox;
class QPlainTextEdit;

namespace regwatch::ui {

struct Register;

/// Sets, holds or requests a value, and says how the three differ. With an empty target it makes a register.
class ValueDialog : public ActionDialog {
    Q_OBJECT

public:
    /// `namePrefix` starts off the name of a new register.
    ValueDialog(Session* session, Action::Kind kind, Target target, QWidget* parent,
                const QByteArray& namePrefix = {});

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    std::optional<Action> action() const override;
    void addChoices(Action::Kind kind);
    void fillIn();
    void adapt();
    void showParsedValue();

    Action::Kind kind() const;
    bool isNew() const { return !target().branch && target().names.isEmpty(); }
    QByteArray singleName() const;
    const Register* existing() const;
    /// Whether a Set would create its register, which then needs a TTL.
    bool creates() const;
    QByteArray typedMetadata() const;

    QButtonGroup* choices_;
    QLineEdit* name_;
    QPlainTextEdit* value_;
    Label* parsed_;
    QLineEdit* metadata_;
    QCheckBox* restart_;
    Label* ttlLabel_;
    QLineEdit* ttl_;
    Label* lengthLabel_;
    QLineEdit* length_;
    Label* warning_;
    QWidget* setFields_;
    QWidget* lengthFields_;
};

} // namespace regwatch::ui
