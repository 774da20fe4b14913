#include "ui/window/charts/time_chart.h"

#include "ui/window/charts/chart_symbols.h"

#include <QGraphicsLayout>
#include <QLineSeries>
#include <QMouseEvent>
#include <QValueAxis>

#include <algorithm>
#include <ranges>

namespace regwatch::ui {
namespace {

constexpr double largestPlotted = 1e300; // the difference of two must still be a number

std::pair<double, double> valueRange(const QList<Plot>& plots, bool includesZero)
{
    double least = includesZero ? 0 : largestPlotted;
    double most = includesZero ? 0 : -largestPlotted;
    const auto include = [&](double value) {
        least = std::min(least, std::max(value, -largestPlotted));
        most = std::max(most, std::min(value, largestPlotted));
    };
    for (const Plot& plot : plots) {
        for (const Curve* curve : {&plot.curve, &plot.held}) {
            for (const QPointF& point : *curve | std::views::join)
                include(point.y());
        }
    }
    if (least > most)
        return {0, 0};

    // A threshold that is far off would flatten the lines.
    const double reach = most > least ? 3 * (most - least) : std::abs(most);
    for (const double middle = std::midpoint(least, most); const Plot& plot : plots) {
        for (const Threshold& threshold : plot.thresholds) {
            if (std::abs(threshold.value - middle) <= reach)
                include(threshold.value);
        }
    }
    return {least, most};
}

} // namespace

TimeChart::TimeChart(Spec spec)
    : spec_(std::move(spec)), frame_(this, spec_.title, spec_.explanation), timeAxis_(new QValueAxis),
      valueAxis_(new QValueAxis), plots_(spec_.lines.size())
{
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setRenderHint(QPainter::Antialiasing);
    setViewportUpdateMode(FullViewportUpdate);
    setInteractive(false);
    viewport()->setMouseTracking(true);
    chart()->legend()->hide();
    chart()->setBackgroundVisible(false);
    chart()->layout()->setContentsMargins(0, 0, 0, 0);
    chart()->addAxis(timeAxis_, Qt::AlignBottom);
    chart()->addAxis(valueAxis_, Qt::AlignLeft);
    for (QValueAxis* axis : {timeAxis_, valueAxis_}) {
        axis->hide();
        axis->setTickCount(2);
    }
}

void TimeChart::setSpec(Spec spec)
{
    spec_ = std::move(spec);
    plots_.resize(spec_.lines.size());
}

void TimeChart::plot(QList<Plot> plots, double from, double to)
{
    Q_ASSERT(plots.size() == spec_.lines.size());
    plots_ = std::move(plots);
    for (QLineSeries* series : std::as_const(series_))
        series->clear(); // or each change of an axis would lay out the old points again
    timeAxis_->setRange(from, to);
    arrange();
    fillSeries();
    if (pointerX_)
        followPointer();
    setAccessibleDescription((readings().join(", ") + '\n' + spec_.remark).trimmed());
}

void TimeChart::arrange()
{
    const int lineHeight = fontMetrics().height();
    const int legendRows = (int(plots_.size()) + legendColumns() - 1) / legendColumns();
    area_ = frame_.body().adjusted(0, lineHeight * legendRows + lineHeight / 2 + 6, 0, -lineHeight - 4);
    const auto [least, most] = valueRange(plots_, spec_.startsAtZero);
    scale_ = ValueScale::covering(least, most, std::clamp(int(area_.height()) / 18, 2, 6), spec_.leastStep);

    int labelWidth = spec_.axisWidth;
    for (const double mark : scale_.marks())
        labelWidth = std::max(labelWidth, fontMetrics().horizontalAdvance(markText(mark)));
    area_.setLeft(area_.left() + labelWidth + 4);

    // The plot area cuts off what crosses its edge: leave room for the width of a line at zero.
    const double room = 2 * (scale_.high - scale_.low) / std::max(area_.height(), 1.0);
    valueAxis_->setRange(scale_.low - room, scale_.high + room);
    chart()->setPlotArea(area_.adjusted(0, -2, 0, 2));
    viewport()->update();
}

void TimeChart::fillSeries()
{
    qsizetype used = 0;
    for (qsizetype line = 0; line < plots_.size(); ++line) {
        for (const QList<QPointF>& stretch : plots_[line].curve.mid(0, mostSeriesOfLine)) {
            if (used == series_.size()) {
                series_ += new QLineSeries;
                chart()->addSeries(series_.last());
                series_.last()->attachAxis(timeAxis_);
                series_.last()->attachAxis(valueAxis_);
            }
            series_[used]->setPen(penOf(line));
            series_[used++]->replace(stretch);
        }
    }
    while (series_.size() > used) {
        chart()->removeSeries(series_.last());
        delete series_.takeLast();
    }
}

QPen TimeChart::penOf(qsizetype line) const
{
    const Line& look = spec_.lines[line];
    qsizetype points = 0;
    for (const QList<QPointF>& stretch : plots_[line].curve)
        points += stretch.size();
    // A hairline shows more of a dense line, and is many times quicker to paint.
    const bool isDense = points > 500;
    QPen pen(look.style ? seriesColor(*look.style, palette()) : colorOf(look.tone, palette()),
             isDense ? 1 : 1.5, look.pen, Qt::FlatCap, Qt::BevelJoin);
    pen.setCosmetic(isDense);
    return pen;
}

int TimeChart::legendColumns() const
{
    int widest = 0;
    for (const Line& line : spec_.lines)
        widest = std::max(widest, fontMetrics().horizontalAdvance(line.name));
    return std::max(2, frame_.body().width() / (widest + 9 * fontMetrics().height()));
}

QString TimeChart::markText(double mark) const
{
    return spec_.markText ? spec_.markText(mark) : scale_.label(mark);
}

QPointF TimeChart::place(QPointF point) const
{
    const double across = (point.x() - timeAxis_->min()) / (timeAxis_->max() - timeAxis_->min());
    const double up = (point.y() - scale_.low) / (scale_.high - scale_.low);
    return {area_.left() + across * area_.width(), area_.bottom() - up * area_.height()};
}

double TimeChart::timeAt(double x) const
{
    return std::lerp(timeAxis_->min(), timeAxis_->max(), (x - area_.left()) / std::max(area_.width(), 1.0));
}

double TimeChart::timeOfPixel() const
{
    return timeAt(1) - timeAt(0);
}

std::optional<double> TimeChart::valueAt(const Plot& plot, double time) const
{
    // The newest value may be a little older than the right edge.
    double reached = time - timeOfPixel() * (time == timeAxis_->max() ? 5 : 1);
    std::optional<double> value;
    for (const Curve* curve : {&plot.curve, &plot.held}) {
        for (const QList<QPointF>& stretch : *curve) {
            if (stretch.first().x() <= time && stretch.last().x() >= reached) {
                reached = stretch.last().x();
                value = std::prev(std::ranges::upper_bound(stretch, time, {}, &QPointF::x))->y();
            }
        }
    }
    return value;
}

QString TimeChart::readingOf(const Plot& plot) const
{
    const double time = cursor_.value_or(timeAxis_->max());
    QStringList parts;
    if (const std::optional<double> value = valueAt(plot, time))
        parts += spec_.valueText(*value).trimmed();
    for (const Band& band : plot.bands | std::views::reverse) {
        // Without some slack nobody could point at a short outage.
        const double slack = cursor_ && band.kind != Band::Kind::Held ? 2 * timeOfPixel() : 0;
        if (time >= band.from - slack && time <= band.to + slack) {
            parts += band.label;
            break;
        }
    }
    return parts.isEmpty() ? "–" : parts.join(", ");
}

QStringList TimeChart::readings() const
{
    QStringList texts;
    for (qsizetype line = 0; line < plots_.size(); ++line)
        texts += spec_.lines[line].name + ' ' + readingOf(plots_[line]);
    return texts;
}

void TimeChart::setCursorTime(std::optional<double> time)
{
    cursor_ = time && *time >= timeAxis_->min() && *time <= timeAxis_->max() ? time : std::nullopt;
    viewport()->update();
}

void TimeChart::followPointer()
{
    setCursorTime(pointerX_ ? std::optional(timeAt(*pointerX_)) : std::nullopt);
    emit pointedAt(cursor_);
}

void TimeChart::changeEvent(QEvent* event)
{
    QChartView::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        fillSeries();
}

void TimeChart::resizeEvent(QResizeEvent* event)
{
    QChartView::resizeEvent(event);
    arrange();
}

void TimeChart::mouseMoveEvent(QMouseEvent* event)
{
    pointerX_ = event->position().x();
    followPointer();
}

void TimeChart::leaveEvent(QEvent*)
{
    pointerX_.reset();
    followPointer();
}

} // namespace regwatch::ui
