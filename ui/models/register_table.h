#pragma once

#include "ui/models/register_model.h"

#include <QTableView>

namespace regwatch::ui {

/// The live table, with its own countdown timer, column widths and sorting by header. Selection, current row
/// and scroll position follow the registers.
///
/// Ask this class what is selected: selectionModel() knows only the rows on screen. For a context menu, set
/// a policy as on any widget; a right click selects the row under it first.
class RegisterTable : public QTableView {
    Q_OBJECT

public:
    explicit RegisterTable(RegisterModel* model, QWidget* parent = nullptr);

    qsizetype selectedCount() const;
    /// In the table's order. Takes time in proportion to the table: call it for an action, not on each
    /// signal.
    QList<QByteArray> selectedNames() const;

    /// The register that the user chose last; empty if the user cleared the selection. It stays the same
    /// when that register leaves the table.
    const QByteArray& currentName() const { return currentName_; }
    /// Null if there is none or it is gone. The pointer lasts until the feed's next page.
    const Register* currentRegister() const;
    /// Selects only this register and scrolls to it. False if the table does not show it.
    bool selectRegister(const QByteArray& name);

signals:
    void selectedRegistersChanged();
    void currentNameChanged(const QByteArray& name);
    /// The current register was written, changed state, went or came back.
    void currentRegisterUpdated();

private:
    RegisterModel* model_;
    QByteArray currentName_;
};

} // namespace regwatch::ui
