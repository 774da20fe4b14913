#include "ui/views/branch_tree.h"

#include "ui/format/format.h"
#include "ui/models/branch_model.h"
#include "ui/models/live_feed.h"
#include "ui/style/theme.h"
#include "ui/views/flat_header.h"
#include "ui/views/mark.h"

#include <QPainter>
#include <QScrollBar>

namespace regwatch::ui {
namespace {

class BranchDelegate : public QAbstractItemDelegate {
public:
    using QAbstractItemDelegate::QAbstractItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const bool isName = index.column() == BranchModel::NameColumn;
        const int indent = index.parent().isValid() ? 2 : FlatHeader::padding;
        QRect room = option.rect.adjusted(isName ? indent : 0, 0, isName ? 0 : -FlatHeader::padding, 0);
        if (isName)
            paintMarks(*painter, room, option, index);
        const QVariant color = index.data(Qt::ForegroundRole);
        painter->setPen(color.isValid() ? color.value<QColor>() : option.palette.color(QPalette::Text));
        painter->drawText(
            room, index.data(Qt::TextAlignmentRole).toInt(),
            option.fontMetrics.elidedText(index.data().toString(), Qt::ElideMiddle, room.width()));
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const override
    {
        return {0, 3 * option.fontMetrics.height() / 2};
    }

private:
    /// At the right of `room`, from which it takes their width.
    static void paintMarks(QPainter& painter, QRect& room, const QStyleOptionViewItem& option,
                           const QModelIndex& index)
    {
        const Colors colors = Colors::of(option.palette);
        const int size = option.fontMetrics.height() / 2;
        const auto add = [&](Mark mark, const QColor& color) {
            room.setRight(room.right() - size - 5);
            paintMark(painter, QRect(room.right() + 4, room.center().y() + 1 - size / 2, size, size), mark,
                      color);
        };
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        // The top row would only repeat the marks below it, at the cost of its name.
        const bool isTop = !index.parent().isValid();
        if (!isTop && index.data(BranchModel::IncidentRole).toBool())
            add(Mark::Triangle, colors.critical);
        using enum BranchModel::Muting;
        if (const auto muting = index.data(BranchModel::MutingRole).value<BranchModel::Muting>();
            isTop ? muting == Whole : muting != None)
            add(Mark::CrossedRing, blend(colors.surface, colors.dimmed, muting == Whole ? 1 : 0.5));
        painter.restore();
    }
};

} // namespace

BranchTree::BranchTree(const LiveFeed* feed, QWidget* parent)
    : QTreeView(parent), model_(new BranchModel(&feed->rows(), this)), expanded_{QByteArray()}
{
    setHeader(new FlatHeader(this));
    setModel(model_);
    setItemDelegate(new BranchDelegate(this));
    setAccessibleName(tr("Branches"));
    setFrameShape(NoFrame);
    setUniformRowHeights(true);
    setRootIsDecorated(false);
    setVerticalScrollMode(ScrollPerItem);
    header()->setSectionResizeMode(QHeaderView::Fixed);
    header()->setSectionResizeMode(BranchModel::NameColumn, QHeaderView::Stretch);
    fitToFont();
    setCurrentBranch({});

    connect(this, &QTreeView::expanded, this,
            [this](const QModelIndex& index) { expanded_.insert(model_->pathAt(index).value_or("")); });
    connect(this, &QTreeView::collapsed, this, [this](const QModelIndex& index) {
        if (index.parent().isValid())
            expanded_.remove(model_->pathAt(index).value_or(""));
        else
            expand(index); // it has no arrow to open it again
    });
    for (const auto signal : {&QTreeView::clicked, &QTreeView::activated}) {
        connect(this, signal, this, [this](const QModelIndex& index) {
            if (index.isValid() && !model_->pathAt(index))
                model_->listMore(index);
        });
    }
    connect(model_, &BranchModel::layoutAboutToBeChanged, this,
            [this] { topRow_ = verticalScrollBar()->value() > 0 ? indexAt({0, 0}) : QModelIndex(); });
    connect(model_, &BranchModel::layoutChanged, this, &BranchTree::restoreView);

    restoreView();
}

void BranchTree::setCurrentBranch(const QByteArray& branch)
{
    const QByteArray path = branch.isEmpty() || branch.endsWith('.') ? branch : branch + '.';
    model_->pin(path);
    model_->publish();
    const QModelIndex index = model_->indexOf(path);
    selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    scrollTo(index);
    choose(path);
}

void BranchTree::changeEvent(QEvent* event)
{
    QTreeView::changeEvent(event);
    if (event->type() == QEvent::FontChange)
        fitToFont();
}

QItemSelectionModel::SelectionFlags BranchTree::selectionCommand(const QModelIndex& index,
                                                                 const QEvent*) const
{
    // Exactly one branch is chosen at all times.
    return model_->pathAt(index) ? QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows
                                 : QItemSelectionModel::NoUpdate;
}

void BranchTree::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected)
{
    QTreeView::selectionChanged(selected, deselected);
    if (const auto path = model_->pathAt(selected.indexes().value(0))) {
        model_->pin(*path);
        choose(*path);
    }
}

void BranchTree::drawRow(QPainter* painter, const QStyleOptionViewItem& option,
                         const QModelIndex& index) const
{
    const Colors colors = Colors::of(palette());
    QStyleOptionViewItem tinted = option;
    tinted.palette.setColor(QPalette::Highlight, colors.tint(colors.accent));
    const bool selected = selectionModel()->isSelected(index);
    if (selected)
        painter->fillRect(option.rect, tinted.palette.highlight());
    QTreeView::drawRow(painter, tinted, index);
    if (selected)
        painter->fillRect(0, option.rect.top(), 3, option.rect.height(), colors.accent);
    if (hasFocus() &&
        index.siblingAtColumn(0) == currentIndex().siblingAtColumn(0)) { // actions then apply to the branch
        painter->setPen(QPen(colors.accent, 1, Qt::DotLine));
        painter->drawRect(option.rect.adjusted(0, 0, -1, -1));
    }
}

void BranchTree::fitToFont()
{
    setIndentation(fontMetrics().height() + 4);
    const int countWidth =
        fontMetrics().horizontalAdvance(format::compactCount(88'800)) + FlatHeader::padding + 4;
    // The top row is never cut, even beside its mark and a scroll bar.
    int least = fontMetrics().horizontalAdvance(format::branch({})) + 3 * FlatHeader::padding +
                verticalScrollBar()->sizeHint().width();
    for (const int column : {BranchModel::LiveColumn, BranchModel::SilentColumn}) {
        setColumnWidth(column, std::max(countWidth, header()->sectionSizeHint(column)));
        least += columnWidth(column);
    }
    setMinimumWidth(least);
}

void BranchTree::choose(const QByteArray& branch)
{
    if (std::exchange(currentBranch_, branch) != branch)
        emit currentBranchChanged(currentBranch_);
}

void BranchTree::restoreView()
{
    scheduleDelayedItemsLayout(); // or each expand() would lay the whole tree out again
    for (const QByteArray& path : QSet(expanded_))
        expand(model_->indexOf(path));
    if (topRow_.isValid())
        scrollTo(topRow_, PositionAtTop);
}

} // namespace regwatch::ui
