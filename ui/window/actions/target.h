#pragma once

#include "core/base/action.h"

#include <QCoreApplication>

namespace regwatch::ui {

/// The registers that an action is for. They are named when the operator chooses them, so that it does not
/// matter where their rows have moved by the time the action is confirmed.
struct Target {
    Q_DECLARE_TR_FUNCTIONS(regwatch::ui::Target)

public:
    QList<QByteArray> names;
    std::optional<QByteArray> branch;
    qsizetype branchSize = 0;    ///< its registers that the action applies to
    bool isPartOfBranch = false; ///< it has others
    QString description;         ///< if set, detail() is this

    qsizetype count() const { return branch ? branchSize : names.size(); }
    bool isSingle() const { return !branch && names.size() == 1; }

    /// "site3.gw7.temp", "12 registers" or "12 registers in site3.gw7".
    QString title() const;
    /// What the title leaves open about several registers.
    QString detail() const;
    Action action(Action::Kind kind) const { return {.kind = kind, .names = names, .branch = branch}; }
};

} // namespace regwatch::ui
