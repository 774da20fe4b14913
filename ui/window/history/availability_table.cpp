#include "ui/window/history/availability_table.h"

#include "core/text/availability_text.h"
#include "ui/format/format.h"
#include "ui/models/curve.h"
#include "ui/style/theme.h"
#include "ui/views/flat_header.h"
#include "ui/views/row_delegate.h"
#include "ui/window/charts/scales.h"
#include "ui/window/history/uptime_look.h"

#include <QHelpEvent>
#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

namespace regwatch::ui {
namespace {

/// Has the times of the strips in place of their title.
class StripHeader : public FlatHeader {
public:
    explicit StripHeader(AvailabilityTable* table) : FlatHeader(table), table_(table) {}

protected:
    void paintSection(QPainter* painter, const QRect& rect, int section) const override
    {
        FlatHeader::paintSection(painter, rect, section);
        const Period& period = table_->availability().period;
        if (section != AvailabilityTable::Strip || period.to == WallTime::max())
            return;
        const double from = chartTime(period.from);
        const double to = chartTime(period.to);
        const int room = fontMetrics().horizontalAdvance("00:00") * 2;
        const QRect area = rect.adjusted(padding, 0, -padding, 0);
        painter->setPen(Colors::of(palette()).dimmed);
        for (const TimeMark& mark : timeMarks(from, to, area.width() / room)) {
            const int x = area.left() + qRound(area.width() * (mark.time - from) / (to - from));
            painter->drawLine(x, rect.bottom() - 3, x, rect.bottom());
            if (x - room / 4 >= rect.left() && x + room / 4 <= rect.right())
                painter->drawText(QRect(x - room, rect.top(), 2 * room, rect.height() - 1), Qt::AlignCenter,
                                  mark.label);
        }
    }

private:
    const AvailabilityTable* table_;
};

void alignFigures(QTreeWidgetItem* item)
{
    using enum AvailabilityTable::Column;
    for (const int column : {Share, Outages, Downtime})
        item->setData(column, Qt::TextAlignmentRole, int(Qt::AlignRight));
}

} // namespace

AvailabilityTable::AvailabilityTable()
{
    setAccessibleName(tr("Availability by branch"));
    setHeader(new StripHeader(this));
    setHeaderLabels({tr("Branch"), {}, tr("Availability"), tr("Outages"), tr("Silent for")});
    alignFigures(headerItem());
    headerItem()->setToolTip(Downtime, format::toolTip(tr("Summed over the registers")));
    setItemDelegate(new RowDelegate(FlatHeader::padding, this));
    setFrameShape(QFrame::NoFrame);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(Strip, QHeaderView::Stretch);
    header()->setSectionResizeMode(Name, QHeaderView::Interactive);
    setColumnWidth(Name, fontMetrics().height() * 13);
    connect(this, &QTreeView::activated, this, [this](const QModelIndex& index) {
        if (index.row() > 0)
            emit childChosen(BranchAvailability(branchAt(index.row())));
    });
    connect(this, &QTreeWidget::currentItemChanged, this, [this] { chooseBucket(chosenBucket_); });
}

const BranchAvailability& AvailabilityTable::branchAt(int row) const
{
    return row == 0 ? availability_.total : availability_.children.at(row - 1);
}

QByteArray AvailabilityTable::currentChild() const
{
    return currentIndex().row() > 0 ? branchAt(currentIndex().row()).branch : QByteArray();
}

void AvailabilityTable::setAvailability(const Availability& availability, const QByteArray& current)
{
    const int rows = availability.children.isEmpty() ? 0 : int(availability.children.size()) + 1;
    const bool staysOnChild = !current.isEmpty() && current == currentChild();
    while (topLevelItemCount() > rows) // the others are reused, which keeps the scroll position
        delete topLevelItem(topLevelItemCount() - 1);
    availability_ = availability;
    const QByteArray& parent = availability.total.branch;
    int currentRow = 1;
    for (int row = 0; row < rows; ++row) {
        const BranchAvailability& branch = branchAt(row);
        QTreeWidgetItem* item = row < topLevelItemCount() ? topLevelItem(row) : new QTreeWidgetItem(this);
        const QString name = format::branch(row == 0 || parent.isEmpty() || branch.branch == parent
                                                ? branch.branch
                                                : branch.branch.mid(parent.size() + !parent.endsWith('.')));
        item->setText(Name, row == 0 ? name : "    " + name + (branch.leaf ? "" : "  ›"));
        item->setToolTip(Name, format::toolTip(format::branch(branch.branch) + '\n' +
                                               tr("%Ln register(s)", nullptr, int(branch.registers))));
        alignFigures(item);
        item->setText(Share, availabilityText(branch.time, QLocale()));
        item->setText(Outages, format::count(branch.outages));
        item->setText(Downtime, branch.time.down > 0 ? UptimeLook::secondsText(branch.time.down) : "–");
        item->setData(Strip, Qt::AccessibleTextRole, UptimeLook::describe(branch.time));
        if (row > 0 && branch.branch == current)
            currentRow = row;
    }
    setAutoScroll(!staysOnChild);
    setCurrentItem(topLevelItem(currentRow));
    setAutoScroll(true);
    header()->viewport()->update();
    chooseBucket(rows == 0 ? -1 : chosenBucket_);
}

QRect AvailabilityTable::stripArea(const QRect& row) const
{
    return {columnViewportPosition(Strip) + FlatHeader::padding, row.top() + 4,
            columnWidth(Strip) - 2 * FlatHeader::padding, row.height() - 9};
}

void AvailabilityTable::drawRow(QPainter* painter, const QStyleOptionViewItem& option,
                                const QModelIndex& index) const
{
    QTreeWidget::drawRow(painter, option, index);
    const QList<Uptime>& strip = branchAt(index.row()).strip;
    const QRect area = stripArea(option.rect);
    const int buckets = int(strip.size());
    const int seam = area.width() >= 5 * buckets ? 1 : 0;
    for (int bucket = 0; bucket < buckets; ++bucket) {
        const int left = area.width() * bucket / buckets;
        const int right = area.width() * (bucket + 1) / buckets;
        UptimeLook::paint(painter, {area.left() + left, area.top(), right - left - seam, area.height()},
                          strip[bucket], palette());
        if (bucket == chosenBucket_ && index.row() == currentIndex().row()) {
            for (const int y : {area.top() - 3, area.bottom() + 2})
                painter->fillRect(area.left() + left - 1, y, right - left - seam + 2, 2, palette().text());
        }
    }
}

QString AvailabilityTable::describeBucket(int row, qsizetype bucket) const
{
    const QList<Uptime>& strip = branchAt(row).strip;
    if (bucket < 0 || bucket >= strip.size())
        return {};
    const Duration length = (availability_.period.to - availability_.period.from) / strip.size();
    const WallTime from = availability_.period.from + bucket * length;
    return format::time(from) + " – " + format::time(from + length) + '\n' +
           UptimeLook::describe(strip[bucket]);
}

QString AvailabilityTable::reading() const
{
    const int row = currentIndex().row();
    return row < 0 ? QString() : describeBucket(row, chosenBucket_).replace('\n', "  ·  ");
}

void AvailabilityTable::chooseBucket(qsizetype bucket)
{
    chosenBucket_ = bucket;
    setAccessibleDescription(reading());
    viewport()->update();
    emit readingChanged();
}

void AvailabilityTable::keyPressEvent(QKeyEvent* event)
{
    const int step = event->key() == Qt::Key_Left ? -1 : event->key() == Qt::Key_Right ? 1 : 0;
    const qsizetype last = currentItem() ? branchAt(currentIndex().row()).strip.size() - 1 : -1;
    if (step != 0 && last >= 0)
        chooseBucket(chosenBucket_ < 0 ? last : std::clamp<qsizetype>(chosenBucket_ + step, 0, last));
    else if (event->key() == Qt::Key_Escape && chosenBucket_ >= 0)
        chooseBucket(-1);
    else
        QTreeWidget::keyPressEvent(event);
}

bool AvailabilityTable::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        if (const QModelIndex index = indexAt(help->pos()); index.column() == Strip) {
            const QRect area = stripArea({});
            const qsizetype bucket =
                (help->x() - area.left()) * branchAt(index.row()).strip.size() / std::max(area.width(), 1);
            QToolTip::showText(help->globalPos(), format::toolTip(describeBucket(index.row(), bucket)), this);
            return true;
        }
    }
    return QTreeWidget::viewportEvent(event);
}

} // namespace regwatch::ui
