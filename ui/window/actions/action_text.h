#pragma once

#include "core/base/action.h"

#include <QCoreApplication>

namespace regwatch::ui {

/// How the window offers, explains and reports a kind of action. When it applies and which fields it needs
/// follow from its ActionSpec.
struct ActionText {
    Q_DECLARE_TR_FUNCTIONS(regwatch::ui::ActionText)

public:
    /// `count` is the number of registers in the outcome.
    static ActionText of(Action::Kind kind, int count = 0);
    static QList<Action::Kind> kindsInMenuOrder();

    std::pair<int, int> menuPlace; ///< the section, and the position in it
    QString menuEntry;
    QString shortcut;
    QString heading; ///< of its dialog; %1 stands for the registers
    QString effect;
    QString warning;         ///< if it ends the watching of a register
    QString verb;            ///< on the dialog's button
    QString outcome;         ///< for the status bar
    QString choice;          ///< if it takes a value: its radio button in the value dialog
    QString lengthLabel;     ///< if it needs a length: before that field
    QString lengthName;      ///< of that field, for errors and screen readers
    bool confirmsOne = true; ///< if not, it acts on a single register without a dialog
};

} // namespace regwatch::ui
