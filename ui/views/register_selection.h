#pragma once

#include "ui/models/register_model.h"

#include <QItemSelectionModel>

namespace regwatch::ui {

/// A selection of whole rows, kept as one mark for each slot, so that moving rows cost it nothing.
///
/// QItemSelectionModel keeps a persistent index for every selected row across a layout change, and merges
/// ranges in quadratic time. It is therefore told only of the rows on screen, which is all that a view asks
/// it.
class RegisterSelection : public QItemSelectionModel {
    Q_OBJECT

public:
    RegisterSelection(RegisterModel* model, QObject* parent);

    qsizetype count() const { return count_; }
    bool contains(Slot slot) const { return slot < marks_.size() && (marks_[slot] & Selected); }
    /// Some selected register; noSlot if there is none.
    Slot any() const { return firstFrom(0); }
    Slot firstFrom(Slot slot) const;

    void setRowsOnScreen(int first, int last);

    using QItemSelectionModel::select;
    void select(const QItemSelection& selection, SelectionFlags command) override;

signals:
    /// By the user or the program.
    void chosen();
    /// Selected registers left the table, and with it the selection.
    void shrunk();

private:
    enum Mark : uint8_t {
        Selected = 1,
        Settled = 2, ///< what it was before the range that Shift or a drag is still changing
    };

    void dropHidden();
    void mirror();

    const RegisterModel* model_;
    std::vector<uint8_t> marks_;
    qsizetype count_ = 0;
    int firstOnScreen_ = 0;
    int lastOnScreen_ = -1;
};

} // namespace regwatch::ui
