#pragma once

#include <QSet>
#include <QTreeView>

namespace regwatch::ui {

class BranchModel;
class LiveFeed;

/// The branches of a feed's names, with counts and marks for incidents and mutes, below a row for all
/// registers.
class BranchTree : public QTreeView {
    Q_OBJECT

public:
    explicit BranchTree(const LiveFeed* feed, QWidget* parent = nullptr);

    const BranchModel& branches() const { return *model_; }

    /// The chosen branch with its final dot ("site3.gw7."), fit for RowFilter::branch and Action::branch;
    /// empty for all registers. It stays in the tree even when its last register goes.
    const QByteArray& currentBranch() const { return currentBranch_; }
    /// Reveals and chooses a branch, given with or without its final dot.
    void setCurrentBranch(const QByteArray& branch);

signals:
    void currentBranchChanged(const QByteArray& branch);

protected:
    void changeEvent(QEvent* event) override;
    QItemSelectionModel::SelectionFlags selectionCommand(const QModelIndex& index,
                                                         const QEvent* event) const override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;
    void drawRow(QPainter* painter, const QStyleOptionViewItem& option,
                 const QModelIndex& index) const override;

private:
    void fitToFont();
    void choose(const QByteArray& branch);
    void restoreView();

    BranchModel* model_;
    QByteArray currentBranch_;
    QSet<QByteArray> expanded_; ///< by name, so that a branch that goes and returns is open again
    QPersistentModelIndex topRow_;
};

} // namespace regwatch::ui
