#include "ui/views/register_table.h"

#include "ui/views/column_widths.h"
#include "ui/views/register_delegate.h"
#include "ui/views/register_selection.h"

#include <QApplication>
#include <QHeaderView>
#include <QMouseEvent>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace regwatch::ui {
namespace {

constexpr auto aboutASecond = 940ms; // a tick may come 5% early

} // namespace

RegisterTable::RegisterTable(RegisterModel* model, QWidget* parent)
    : FlatTable(model, tr("Registers"), parent), model_(model),
      selection_(new RegisterSelection(model, this)), delegate_(new RegisterDelegate(this))
{
    QItemSelectionModel* unused = selectionModel();
    setSelectionModel(selection_);
    delete unused;
    setItemDelegate(delegate_);

    setSelectionMode(ExtendedSelection);
    setEditTriggers(NoEditTriggers);
    setVerticalScrollMode(ScrollPerItem);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    horizontalHeader()->setSectionsClickable(true);
    horizontalHeader()->setSortIndicator(RegisterModel::NameColumn, Qt::AscendingOrder);
    setSortingEnabled(true);
    fitToFont();

    connect(horizontalHeader(), &QHeaderView::sectionResized, this, &RegisterTable::rememberWidth);
    connect(model, &RegisterModel::layoutAboutToBeChanged, this, &RegisterTable::chooseAnchor);
    connect(model, &RegisterModel::rearranged, this, &RegisterTable::restoreScroll);
    connect(selection_, &RegisterSelection::chosen, this, &RegisterTable::updateCurrent);
    connect(selection_, &RegisterSelection::shrunk, this, &RegisterTable::selectedRegistersChanged);

    const LiveFeed* feed = &model->feed();
    connect(&feed->rows(), &RowStore::changed, this, &RegisterTable::watchCurrent);
    connect(feed, &LiveFeed::sourceChanged, this, &RegisterTable::updateCurrent);
    connect(feed, &LiveFeed::stateChanged, viewport(), qOverload<>(&QWidget::update));
    connect(feed, &LiveFeed::pausedChanged, viewport(), qOverload<>(&QWidget::update));
    ticker_.setInterval(100ms);
    connect(&ticker_, &QTimer::timeout, this, &RegisterTable::tick);
}

qsizetype RegisterTable::selectedCount() const
{
    return selection_->count();
}

QList<QByteArray> RegisterTable::selectedNames() const
{
    QList<QByteArray> names;
    names.reserve(selectedCount());
    for (int row = 0, rows = model_->rowCount(); row < rows && names.size() < selectedCount(); ++row) {
        if (selection_->contains(model_->slotAt(row)))
            names += model_->registerAt(row)->name;
    }
    return names;
}

QList<Row> RegisterTable::selectedRows() const
{
    QList<Row> rows;
    for (const QByteArray& name : selectedNames())
        rows += *model_->feed().rows().find(name);
    return rows;
}

bool RegisterTable::isAnySelected(const std::function<bool(const Row&)>& passes) const
{
    constexpr qsizetype mostTested = 10'000;
    if (selectedCount() > mostTested)
        return true;
    Slot slot = 0;
    for (qsizetype left = selectedCount(); left > 0; --left, ++slot) {
        slot = selection_->firstFrom(slot);
        if (passes(model_->feed().rows().at(slot)))
            return true;
    }
    return false;
}

const Register* RegisterTable::currentRegister() const
{
    return model_->feed().rows().find(currentName_);
}

bool RegisterTable::selectRegister(const QByteArray& name)
{
    const QModelIndex index = model_->index(model_->rowOf(name), RegisterModel::NameColumn);
    if (!index.isValid())
        return false;
    selection_->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
    updateCurrent();
    executeDelayedItemsLayout();
    scrollTo(index);
    return true;
}

void RegisterTable::enter()
{
    setFocus();
    if (const Register* first = model_->registerAt(verticalScrollBar()->value());
        first && selectedCount() == 0)
        selectRegister(first->name);
}

void RegisterTable::changeEvent(QEvent* event)
{
    QTableView::changeEvent(event);
    if (event->type() == QEvent::FontChange)
        fitToFont();
}

void RegisterTable::resizeEvent(QResizeEvent* event)
{
    if (event->size().width() != event->oldSize().width()) {
        neededWidths_ = {};
        measureRowsOnScreen();
        distributeWidth();
    }
    QTableView::resizeEvent(event);
}

void RegisterTable::mousePressEvent(QMouseEvent* event)
{
    pressedAt_ = event->pos();
    QTableView::mousePressEvent(event);
}

void RegisterTable::mouseMoveEvent(QMouseEvent* event)
{
    // A trembling click is no drag: it would select whichever row has moved under the pointer since the
    // press.
    if (event->buttons() != Qt::NoButton && pressedAt_ &&
        (event->pos() - *pressedAt_).manhattanLength() < QApplication::startDragDistance())
        return;
    pressedAt_.reset();
    QTableView::mouseMoveEvent(event);
}

void RegisterTable::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    QTableView::currentChanged(current, previous);
    if (selection_->contains(model_->slotAt(current.row())))
        setCurrentName(model_->registerAt(current.row())->name);
}

void RegisterTable::dataChanged(const QModelIndex& first, const QModelIndex& last, const QList<int>& roles)
{
    if (last.row() >= firstOnScreen() && first.row() <= lastOnScreen()) // Qt takes long to find that out
        QTableView::dataChanged(first, last, roles);
}

void RegisterTable::scrollContentsBy(int dx, int dy)
{
    QTableView::scrollContentsBy(dx, dy);
    nextMeasuring_ = {};
    selection_->setRowsOnScreen(firstOnScreen(), lastOnScreen());
}

void RegisterTable::updateGeometries()
{
    QTableView::updateGeometries();
    selection_->setRowsOnScreen(firstOnScreen(), lastOnScreen());
}

void RegisterTable::fitToFont()
{
    delegate_->setFont(font());
    setUniformRowHeight(delegate_->rowHeight());
    distributeWidth();
}

/// Columns move only when something would be cut, so that the table stands still.
void RegisterTable::measureRowsOnScreen()
{
    nextMeasuring_.setRemainingTime(model_->rowCount() > 0 ? aboutASecond : 0ms);
    bool isAnyCut = false;
    const int last = std::min(lastOnScreen(), model_->rowCount() - 1);
    for (int column = 0; column < RegisterModel::ColumnCount; ++column) {
        for (int row = firstOnScreen(); row <= last; ++row) {
            const int width = delegate_->sizeHint({}, model_->index(row, column)).width();
            isAnyCut = isAnyCut || width > std::max(neededWidths_[column], columnWidth(column));
            neededWidths_[column] = std::max(neededWidths_[column], width);
        }
    }
    if (isAnyCut)
        distributeWidth();
}

void RegisterTable::distributeWidth()
{
    using enum RegisterModel::Column;
    const QScopedValueRollback guard(distributing_, true);
    const int unit = fontMetrics().height();
    QList<ColumnClaim> claims;
    // By importance, each with the most that it may take at the cost of another column's place.
    for (const auto& [column, most] : {std::pair(NameColumn, 20),
                                       {StateColumn, 14},
                                       {TtlColumn, 11},
                                       {ValueColumn, 6},
                                       {UpdatedColumn, 7}}) {
        setColumnHidden(column, false); // or its title would have no width
        const int wanted = std::max({neededWidths_[column], delegate_->usualWidth(column),
                                     horizontalHeader()->sectionSizeHint(column)});
        const int dragged = draggedWidths_[column];
        claims += dragged > 0
                      ? ColumnClaim{column, std::min(dragged, most * unit), dragged, false}
                      : ColumnClaim{column, std::min(wanted, most * unit), std::min(wanted, 50 * unit)};
    }
    const QList<int> widths = shareWidth(claims, std::max(viewport()->width(), unit));
    for (qsizetype index = 0; index < claims.size(); ++index) {
        if (widths[index] > 0)
            setColumnWidth(claims[index].column, widths[index]);
        else
            hideColumn(claims[index].column);
    }
}

void RegisterTable::rememberWidth(int column)
{
    if (!distributing_)
        draggedWidths_[column] = columnWidth(column);
}

int RegisterTable::firstOnScreen() const
{
    // At the very end, a part of the row before the scroll bar's value can show.
    return std::max(0, verticalScrollBar()->value() - 1);
}

int RegisterTable::lastOnScreen() const
{
    return verticalScrollBar()->value() + viewport()->height() / verticalHeader()->defaultSectionSize();
}

void RegisterTable::chooseAnchor()
{
    anchor_ = noSlot;
    const int top = verticalScrollBar()->value();
    // At the top the view stays put, so that rows that arrive there are seen.
    if (top == 0 || verticalScrollBar()->isSliderDown())
        return;
    for (int row = top; row <= lastOnScreen(); ++row) {
        const Slot slot = model_->slotAt(row);
        if (slot == noSlot || model_->isMoving(slot))
            continue;
        if (anchor_ == noSlot || row == currentIndex().row()) {
            anchor_ = slot;
            anchorOffset_ = row - top;
        }
    }
}

void RegisterTable::restoreScroll(RegisterModel::Reason reason)
{
    if (ticker_.isActive())
        ticker_.start(); // the whole table is about to be painted
    executeDelayedItemsLayout();
    if (reason == RegisterModel::Reason::LiveUpdate) {
        if (const int row = model_->rowOfSlot(anchor_); row >= 0)
            verticalScrollBar()->setValue(row - anchorOffset_);
    } else if (selectedCount() == 1) {
        scrollTo(model_->index(model_->rowOfSlot(selection_->any()), 0), PositionAtCenter);
    } else {
        scrollToTop();
    }
    // While rows keep moving, no tick comes to do this.
    if (reason == RegisterModel::Reason::SortOrFilter || nextMeasuring_.hasExpired())
        measureRowsOnScreen();
}

void RegisterTable::updateCurrent()
{
    const RowStore& rows = model_->feed().rows();
    Slot slot = model_->slotAt(currentIndex().row());
    if (!selection_->contains(slot))
        slot = rows.slotOf(currentName_);
    if (!selection_->contains(slot))
        slot = selection_->any();
    setCurrentName(slot == noSlot ? QByteArray() : rows.at(slot).name);
    emit selectedRegistersChanged();
}

void RegisterTable::setCurrentName(const QByteArray& name)
{
    if (std::exchange(currentName_, name) != name)
        emit currentNameChanged(currentName_);
}

void RegisterTable::watchCurrent(const RowChanges& changes)
{
    if (currentName_.isEmpty())
        return;
    const RowStore& rows = model_->feed().rows();
    const Slot current = rows.slotOf(currentName_);
    const bool touched = std::ranges::any_of(changes, [&](const RowChange& change) {
        return change.kind == RowChange::Kind::Removed ? rows.at(change.slot).name == currentName_
                                                       : change.slot == current;
    });
    if (touched)
        emit currentRegisterUpdated();
}

void RegisterTable::tick()
{
    ticker_.setInterval(1000 / ticksPerSecond());
    if (nextMeasuring_.hasExpired())
        measureRowsOnScreen();
    if (!model_->feed().isClockRunning() || model_->rowCount() == 0)
        return;
    const auto repaintColumn = [this](int column) {
        viewport()->update(columnViewportPosition(column), 0, columnWidth(column), viewport()->height());
    };
    repaintColumn(RegisterModel::TtlColumn);
    if (nextAges_.hasExpired()) {
        nextAges_.setRemainingTime(aboutASecond);
        repaintColumn(RegisterModel::UpdatedColumn);
    }
}

/// As few as the quickest countdown on screen needs. A whole number makes the seconds pass evenly.
int RegisterTable::ticksPerSecond() const
{
    const Time now = model_->feed().now();
    const int width = columnWidth(RegisterModel::TtlColumn);
    int ticks = 2;
    for (int row = firstOnScreen(), last = lastOnScreen(); row <= last; ++row) {
        if (const Register* entry = model_->registerAt(row))
            ticks = std::max(ticks, delegate_->paintsPerSecond(*entry, now, width));
    }
    return ticks;
}

} // namespace regwatch::ui
