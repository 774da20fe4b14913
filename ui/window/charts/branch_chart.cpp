#include "ui/window/charts/branch_chart.h"

#include "ui/format/format.h"
#include "ui/style/flat_style.h"
#include "ui/style/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>

namespace regwatch::ui {

BranchChart::BranchChart() : frame_(this, tr("Ratio by branch"), tr("In all, most expiries first"))
{
    setAttribute(Qt::WA_OpaquePaintEvent);
}

void BranchChart::setBranches(const QList<BranchCounts>& branches)
{
    branches_ = branches;
    branches_.removeIf([](const BranchCounts& counts) { return counts.expired == 0; });
    QStringList lines;
    for (const BranchCounts& counts : ranking())
        lines += describe(counts);
    setAccessibleDescription(lines.join('\n'));
    update();
}

QRect BranchChart::barArea(int rank) const
{
    const QRect body = frame_.body();
    const int height = fontMetrics().height() + 7;
    return {body.left(), body.top() + rank * height, body.width(), height};
}

QList<BranchCounts> BranchChart::ranking() const
{
    return branches_.mid(0, std::max(1, frame_.body().height() / barArea(0).height()));
}

std::optional<BranchCounts> BranchChart::branchAt(QPoint position) const
{
    int rank = 0;
    for (const BranchCounts& counts : ranking()) {
        if (barArea(rank++).contains(position))
            return counts;
    }
    return {};
}

QString BranchChart::nameOf(const BranchCounts& counts)
{
    return counts.branch.isEmpty() ? tr("(other names)") : format::branch(counts.branch);
}

QString BranchChart::describe(const BranchCounts& counts)
{
    return tr("%1: %2 expired, %3 created")
        .arg(nameOf(counts), format::count(counts.expired), format::count(counts.created));
}

bool BranchChart::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const std::optional<BranchCounts> counts = branchAt(help->pos());
    QToolTip::showText(help->globalPos(), counts ? format::toolTip(describe(*counts)) : QString(), this);
    return true;
}

void BranchChart::mouseReleaseEvent(QMouseEvent* event)
{
    if (const auto counts = branchAt(event->position().toPoint());
        counts && event->button() == Qt::LeftButton)
        emit branchChosen(counts->branch);
}

void BranchChart::paintEvent(QPaintEvent*)
{
    const Colors colors = Colors::of(palette());
    QPainter painter(this);
    painter.fillRect(rect(), colors.surface);
    frame_.paint(&painter);
    painter.setFont(font());

    const QList<BranchCounts> shown = ranking();
    if (shown.isEmpty()) {
        painter.setPen(colors.dimmed);
        painter.drawText(frame_.body(), Qt::AlignCenter | Qt::TextWordWrap, tr("Nothing has expired yet"));
        return;
    }

    const auto fraction = [](const BranchCounts& counts) {
        return format::compactCount(counts.expired) + '/' + format::compactCount(counts.created);
    };
    int nameWidth = 0;
    int fractionWidth = 0;
    for (const BranchCounts& counts : shown) {
        nameWidth = std::max(nameWidth, fontMetrics().horizontalAdvance(nameOf(counts)) + 1);
        fractionWidth = std::max(fractionWidth, fontMetrics().horizontalAdvance(fraction(counts)) + 8);
    }
    nameWidth = std::min(nameWidth, width() * 2 / 5);
    const int percentWidth = fontMetrics().horizontalAdvance(format::percent(0.888)) + 10;

    int rank = 0;
    for (const BranchCounts& counts : shown) {
        const QRect line = barArea(rank++);
        const double ratio = expirationRatio(counts.expired, counts.created);
        painter.setPen(palette().color(QPalette::Text));
        painter.drawText(line, Qt::AlignVCenter,
                         fontMetrics().elidedText(nameOf(counts), Qt::ElideMiddle, nameWidth));
        painter.drawText(line.adjusted(0, 0, -fractionWidth, 0), Qt::AlignVCenter | Qt::AlignRight,
                         counts.created == 0 ? "–" : format::percent(ratio));
        painter.setPen(colors.dimmed);
        painter.drawText(line, Qt::AlignVCenter | Qt::AlignRight, fraction(counts));

        QRectF bar(line.left() + nameWidth + 8, line.center().y() - 2,
                   line.width() - nameWidth - 8 - percentWidth - fractionWidth, 6);
        if (bar.width() < 12)
            continue;
        paintBox(&painter, bar, colors.grid, colors.grid, 2.5);
        bar.setWidth(std::max(3.0, bar.width() * (counts.expired < counts.created ? ratio : 1)));
        paintBox(&painter, bar, colors.accent, colors.accent, 2.5);
    }
}

} // namespace regwatch::ui
