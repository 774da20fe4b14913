#include "ui/window/charts/time_chart.h"

#include "ui/format/format.h"
#include "ui/style/flat_style.h"

#include <QGraphicsLayout>
#include <QLineSeries>
#include <QMouseEvent>
#include <QValueAxis>

#include <algorithm>
#include <ranges>

namespace regwatch::ui {
namespace {

constexpr double largestPlotted = 1e300; // the difference of two must still be a number

std::pair<double, double> valueRange(const QList<Curve>& curves, bool includesZero)
{
    double least = includesZero ? 0 : largestPlotted;
    double most = includesZero ? 0 : -largestPlotted;
    for (const QPointF& point : curves | std::views::join | std::views::join) {
        least = std::min(least, std::max(point.y(), -largestPlotted));
        most = std::max(most, std::min(point.y(), largestPlotted));
    }
    return least <= most ? std::pair(least, most) : std::pair(0.0, 0.0);
}

QPen linePen(const TimeChart::Line& line, const QPalette& palette)
{
    return {colorOf(line.tone, palette), 1.5, line.pen, Qt::FlatCap, Qt::BevelJoin};
}

} // namespace

TimeChart::TimeChart(Spec spec)
    : spec_(std::move(spec)), frame_(this, spec_.title, spec_.explanation), timeAxis_(new QValueAxis),
      valueAxis_(new QValueAxis), curves_(spec_.lines.size())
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

void TimeChart::plot(QList<Curve> curves, double from, double to)
{
    curves_ = std::move(curves);
    for (QLineSeries* series : std::as_const(series_))
        series->clear(); // or each change of an axis would lay out the old points again
    timeAxis_->setRange(from, to);
    arrange();
    fillSeries();
    setAccessibleDescription(readings().join(", "));
}

void TimeChart::arrange()
{
    const int lineHeight = fontMetrics().height();
    area_ = frame_.body().adjusted(0, lineHeight * 3 / 2 + 6, 0, -lineHeight - 4);
    const auto [least, most] = valueRange(curves_, spec_.startsAtZero);
    scale_ = ValueScale::covering(least, most, std::clamp(int(area_.height()) / 18, 2, 6), spec_.leastStep);

    int labelWidth = 0;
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
    for (qsizetype line = 0; line < curves_.size(); ++line) {
        for (const QList<QPointF>& stretch : std::as_const(curves_[line])) {
            if (used == series_.size()) {
                series_ += new QLineSeries;
                chart()->addSeries(series_.last());
                series_.last()->attachAxis(timeAxis_);
                series_.last()->attachAxis(valueAxis_);
            }
            series_[used]->setPen(linePen(spec_.lines[line], palette()));
            series_[used++]->replace(stretch);
        }
    }
    while (series_.size() > used) {
        chart()->removeSeries(series_.last());
        delete series_.takeLast();
    }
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

std::optional<double> TimeChart::hoveredTime() const
{
    if (!hoverX_ || *hoverX_ < area_.left() || *hoverX_ > area_.right())
        return {};
    return std::lerp(timeAxis_->min(), timeAxis_->max(), (*hoverX_ - area_.left()) / area_.width());
}

std::optional<QPointF> TimeChart::reading(const Curve& curve) const
{
    const double time = hoveredTime().value_or(timeAxis_->max());
    const double reach = (timeAxis_->max() - timeAxis_->min()) / 100;
    for (const QList<QPointF>& stretch : curve) {
        if (stretch.isEmpty() || time < stretch.first().x() - reach || time > stretch.last().x() + reach)
            continue;
        const auto next = std::ranges::upper_bound(stretch, time, {}, &QPointF::x);
        return next == stretch.begin() ? *next : *std::prev(next);
    }
    return {};
}

QStringList TimeChart::readings() const
{
    QStringList texts;
    for (qsizetype line = 0; line < curves_.size(); ++line) {
        const std::optional<QPointF> point = reading(curves_[line]);
        texts += spec_.lines[line].name + ' ' + (point ? spec_.valueText(point->y()).trimmed() : "–");
    }
    return texts;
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
    hoverX_ = event->position().x();
    viewport()->update();
}

void TimeChart::leaveEvent(QEvent*)
{
    hoverX_.reset();
    viewport()->update();
}

void TimeChart::drawBackground(QPainter* painter, const QRectF& exposed)
{
    const Colors colors = Colors::of(palette());
    painter->fillRect(exposed, colors.surface);
    frame_.paint(painter);

    painter->setFont(scaledFont(font(), 0.92));
    painter->setPen(colors.dimmed);
    for (const double mark : scale_.marks()) {
        const int y = qRound(place({0, mark}).y());
        painter->fillRect(QRect(int(area_.left()), y, int(area_.width()), 1),
                          mark == scale_.low ? colors.border : colors.grid);
        painter->drawText(QRectF(0, y - 20, area_.left() - 6, 40), Qt::AlignRight | Qt::AlignVCenter,
                          markText(mark));
    }
    const int room = fontMetrics().horizontalAdvance("00:00:00") * 5 / 4;
    for (const TimeMark& mark : timeMarks(timeAxis_->min(), timeAxis_->max(), int(area_.width()) / room)) {
        const int x = qRound(place({mark.time, 0}).x());
        painter->fillRect(QRect(x, int(area_.bottom()), 1, 4), colors.border);
        if (!hoveredTime() && x + painter->fontMetrics().horizontalAdvance(mark.label) / 2 < width())
            painter->drawText(QRectF(x - room, area_.bottom() + 5, 2 * room, 40), Qt::AlignHCenter,
                              mark.label);
    }
}

void TimeChart::drawForeground(QPainter* painter, const QRectF&)
{
    paintLegend(painter);
    if (const std::optional<double> time = hoveredTime())
        paintHover(painter, *time);
}

void TimeChart::paintLegend(QPainter* painter) const
{
    painter->setFont(font());
    QRectF rest = frame_.body();
    rest.setHeight(fontMetrics().height());
    const QStringList texts = readings();
    for (qsizetype line = 0; line < texts.size(); ++line) {
        painter->setPen(linePen(spec_.lines[line], palette()));
        painter->drawLine(QLineF(0, 0, 14, 0).translated(rest.left(), rest.center().y()));
        rest.adjust(19, 0, 0, 0);
        painter->setPen(palette().color(QPalette::Text));
        painter->drawText(rest, Qt::AlignVCenter,
                          fontMetrics().elidedText(texts[line], Qt::ElideMiddle, int(rest.width())));
        rest.adjust(fontMetrics().horizontalAdvance(texts[line]) + 12, 0, 0, 0);
    }
}

void TimeChart::paintHover(QPainter* painter, double time) const
{
    const Colors colors = Colors::of(palette());
    const double x = place({time, 0}).x();
    painter->fillRect(QRectF(x, area_.top(), 1, area_.height()), colors.dimmed);
    for (qsizetype line = 0; line < curves_.size(); ++line) {
        if (const std::optional<QPointF> point = reading(curves_[line])) {
            paintBox(painter, QRectF(-4, -4, 9, 9).translated(place({time, point->y()})),
                     colorOf(spec_.lines[line].tone, palette()), colors.surface, 4);
        }
    }

    const QString text = format::time(WallTime(Duration(qint64(time * 1000))));
    QRectF flag(0, area_.bottom() + 2, fontMetrics().horizontalAdvance(text) + 10,
                fontMetrics().height() + 2);
    flag.moveLeft(std::max(0.0, std::min(x - flag.width() / 2, width() - flag.width())));
    paintBox(painter, flag, palette().color(QPalette::Text), Qt::transparent, 3);
    painter->setPen(colors.surface);
    painter->drawText(flag, Qt::AlignCenter, text);
}

} // namespace regwatch::ui
