#pragma once

#include "ui/models/register_model.h"
#include "ui/views/flat_table.h"

#include <QDeadlineTimer>
#include <QTimer>

#include <array>

namespace regwatch::ui {

class RegisterDelegate;
class RegisterSelection;

/// The live table, with its own countdown timer, column widths and sorting by header. Selection, current row
/// and scroll position follow the registers.
///
/// Ask this class what is selected: selectionModel() knows only the rows on screen. For a context menu, set
/// a policy as on any widget; a right click selects the row under it first.
class RegisterTable : public FlatTable {
    Q_OBJECT

public:
    explicit RegisterTable(RegisterModel* model, QWidget* parent = nullptr);

    qsizetype selectedCount() const;
    /// In the table's order. Takes time in proportion to the table: call it for an action, not on each
    /// signal.
    QList<QByteArray> selectedNames() const;
    QList<Row> selectedRows() const;
    /// Whether a selected register passes a test. Of a huge selection it assumes so, to stay quick.
    bool isAnySelected(const std::function<bool(const Row&)>& passes) const;

    /// The register that the user chose last; empty if the user cleared the selection. It stays the same
    /// when that register leaves the table.
    const QByteArray& currentName() const { return currentName_; }
    /// Null if there is none or it is gone. The pointer lasts until the feed's next page.
    const Register* currentRegister() const;
    /// Selects only this register and scrolls to it. False if the table does not show it.
    bool selectRegister(const QByteArray& name);
    /// Takes the focus and, if nothing is selected, selects the first row on screen for keys to act on.
    void enter();

signals:
    void selectedRegistersChanged();
    void currentNameChanged(const QByteArray& name);
    /// The current register was written, changed state, went or came back.
    void currentRegisterUpdated();

protected:
    void changeEvent(QEvent* event) override;
    void hideEvent(QHideEvent*) override { ticker_.stop(); }
    void showEvent(QShowEvent*) override { ticker_.start(); }
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void dataChanged(const QModelIndex& first, const QModelIndex& last, const QList<int>& roles) override;
    void scrollContentsBy(int dx, int dy) override;
    void updateGeometries() override;
    /// Does nothing: Qt's would format every row, and the filter does the job better.
    void keyboardSearch(const QString&) override {}

private:
    void fitToFont();
    void measureRowsOnScreen();
    void distributeWidth();
    void rememberWidth(int column);
    int firstOnScreen() const;
    int lastOnScreen() const;
    void chooseAnchor();
    void restoreScroll(RegisterModel::Reason reason);
    void updateCurrent();
    void setCurrentName(const QByteArray& name);
    void watchCurrent(const RowChanges& changes);
    void tick();
    int ticksPerSecond() const;

    RegisterModel* model_;
    RegisterSelection* selection_;
    RegisterDelegate* delegate_;
    QByteArray currentName_;
    Slot anchor_ = noSlot; ///< the register that keeps its place on screen through a live update
    int anchorOffset_ = 0;
    std::optional<QPoint> pressedAt_;                             ///< until the press becomes a drag
    std::array<int, RegisterModel::ColumnCount> neededWidths_{};  ///< by the rows that have been on screen
    std::array<int, RegisterModel::ColumnCount> draggedWidths_{}; ///< 0 if automatic
    bool distributing_ = false;
    QTimer ticker_;
    QDeadlineTimer nextAges_;
    QDeadlineTimer nextMeasuring_; ///< expired when other rows may have come on screen
};

} // namespace regwatch::ui
