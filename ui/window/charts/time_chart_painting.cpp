// The half of TimeChart that paints what Qt Charts does not.

#include "ui/format/format.h"
#include "ui/style/flat_style.h"
#include "ui/window/charts/chart_symbols.h"
#include "ui/window/charts/time_chart.h"

#include <QValueAxis>

#include <algorithm>

namespace regwatch::ui {

void TimeChart::drawBackground(QPainter* painter, const QRectF& exposed)
{
    painter->fillRect(exposed, Colors::of(palette()).surface);
    frame_.paint(painter);
    painter->setFont(scaledFont(font(), 0.92));
    paintAxes(painter);
    paintBands(painter);
}

void TimeChart::drawForeground(QPainter* painter, const QRectF&)
{
    for (qsizetype line = 0; line < plots_.size(); ++line)
        paintLine(painter, line);
    painter->setFont(scaledFont(font(), 0.92));
    paintNotes(painter);
    painter->setFont(font());
    paintLegend(painter);
    if (cursor_)
        paintCursor(painter, *cursor_);
}

void TimeChart::paintAxes(QPainter* painter) const
{
    const Colors colors = Colors::of(palette());
    const bool hasValues = std::ranges::any_of(
        plots_, [](const Plot& plot) { return !plot.curve.isEmpty() || !plot.held.isEmpty(); });
    painter->setPen(colors.dimmed);
    for (const double mark : hasValues ? scale_.marks() : QList{scale_.low}) {
        const int y = qRound(place({0, mark}).y());
        painter->fillRect(QRect(int(area_.left()), y, int(area_.width()), 1),
                          mark == scale_.low ? colors.border : colors.grid);
        if (hasValues)
            painter->drawText(QRectF(0, y - 20, area_.left() - 6, 40), Qt::AlignRight | Qt::AlignVCenter,
                              markText(mark));
    }
    const int room = fontMetrics().horizontalAdvance("00:00:00") * 5 / 4;
    const double cursorX = cursor_ ? place({*cursor_, 0}).x() : -1e6;
    for (const TimeMark& mark : timeMarks(timeAxis_->min(), timeAxis_->max(), int(area_.width()) / room)) {
        const int x = qRound(place({mark.time, 0}).x());
        painter->fillRect(QRect(x, int(area_.bottom()), 1, 4), colors.border);
        if (std::abs(x - cursorX) > 1.5 * room &&
            x + painter->fontMetrics().horizontalAdvance(mark.label) / 2 < width())
            painter->drawText(QRectF(x - room, area_.bottom() + 5, 2 * room, 40), Qt::AlignHCenter,
                              mark.label);
    }
}

void TimeChart::paintBands(QPainter* painter) const
{
    // Lines that fail together have the same bands, which must not add up to a solid block.
    QMap<Band::Kind, QRegion> painted;
    for (const Plot& plot : plots_) {
        QMap<Band::Kind, QRect> latest; // thousands may fall on the same pixels
        for (const Band& band : plot.bands) {
            if (band.to < timeAxis_->min() || band.from > timeAxis_->max())
                continue;
            // However short it is, it shows, and that includes one that has just begun at the right edge.
            const int right = qRound(std::min(place({band.to, 0}).x(), area_.right()));
            const int left = std::min(qRound(std::max(place({band.from, 0}).x(), area_.left())), right - 2);
            const QRect part(left, int(area_.top()), right - left, int(area_.height()));
            if (std::exchange(latest[band.kind], part) != part)
                painted[band.kind] += part;
        }
    }
    for (const auto [kind, region] : painted.asKeyValueRange()) {
        for (const QRect& part : region)
            paintBand(painter, part, kind, palette(), part.width() < 5 ? 0.4 : 0.17);
    }
}

void TimeChart::paintLine(QPainter* painter, qsizetype line) const
{
    const Plot& plot = plots_[line];
    QPen pen = penOf(line);
    const auto draw = [&](const Curve& curve) {
        painter->setPen(pen);
        for (const QList<QPointF>& stretch : curve) {
            for (qsizetype index = 1; index < stretch.size(); ++index)
                painter->drawLine(place(stretch[index - 1]), place(stretch[index]));
        }
    };
    draw(plot.curve.mid(mostSeriesOfLine));
    // A register that is new, in a chart of a whole day, would show nothing at all.
    if (!plot.curve.isEmpty() && !plot.curve.last().isEmpty()) {
        const QPointF end = place(plot.curve.last().last());
        if (end.x() - place(plot.curve.first().value(0)).x() < 4) {
            painter->setPen(QPen(pen.color(), 8, Qt::SolidLine, Qt::RoundCap));
            painter->drawPoint(end - QPointF(4, 0));
        }
    }
    pen = QPen(pen.color(), 2, Qt::DotLine, Qt::FlatCap);
    draw(plot.held);
    painter->setPen(QPen(Colors::of(palette()).late, 1, Qt::DashLine));
    for (const Threshold& threshold : plot.thresholds) {
        if (threshold.value >= scale_.low && threshold.value <= scale_.high) {
            const double y = qRound(place({0, threshold.value}).y()) + 0.5;
            painter->drawLine(QLineF(area_.left(), y, area_.right(), y));
        }
    }

    const std::optional<int> style = spec_.lines[line].style;
    if (!style || plots_.size() == 1)
        return;
    constexpr int spacing = 160;
    for (auto x = int(area_.left()) + spacing * int(line + 1) / int(plots_.size()); x < area_.right();
         x += spacing) {
        if (const std::optional<double> value = valueAt(plot, timeAt(x)))
            paintMarker(painter, place({timeAt(x), *value}), *style, palette());
    }
}

/// The remark and the labels of thresholds and bands, each unless it would cover one before it.
void TimeChart::paintNotes(QPainter* painter) const
{
    const Colors colors = Colors::of(palette());
    const QFontMetrics metrics = painter->fontMetrics();
    QRegion taken;
    const auto write = [&](const QString& whole, QPointF centre, const QColor& color) {
        const QString text = metrics.elidedText(whole, Qt::ElideRight, int(area_.width()) - 8);
        QRect box(0, 0, metrics.horizontalAdvance(text) + 6, metrics.height());
        box.moveCenter(centre.toPoint());
        box.moveLeft(std::max(int(area_.left()), std::min(box.left(), int(area_.right()) - box.width())));
        if (text.isEmpty() || taken.intersects(box))
            return;
        taken += box;
        QColor ground = colors.surface;
        ground.setAlphaF(0.85F);
        paintBox(painter, box, ground, Qt::transparent, 3);
        painter->setPen(color);
        painter->drawText(box, Qt::AlignCenter, text);
    };

    write(spec_.remark, area_.center(), colors.dimmed);
    for (const Plot& plot : plots_) {
        for (const auto& [value, label] : plot.thresholds) {
            const double y = place({0, std::clamp(value, scale_.low, scale_.high)}).y();
            const QString beyond = value > scale_.high ? "↑ " : value < scale_.low ? "↓ " : "";
            write(beyond + label, {area_.left(), std::min(y, area_.bottom() - metrics.height() / 2.0)},
                  colors.late);
        }
    }
    using enum Band::Kind;
    for (const Band::Kind kind : {Outage, Muted, Held, Blind}) {
        for (int line = 0; line < plots_.size(); ++line) {
            for (const Band& band : plots_[line].bands) {
                const double left = std::max(place({band.from, 0}).x(), area_.left());
                const double right = std::min(place({band.to, 0}).x(), area_.right());
                if (band.kind != kind || right - left < 6)
                    continue;
                const double middle = std::midpoint(left, right);
                write(band.label, {middle, area_.top() - metrics.height() / 2.0}, bandColor(kind, palette()));
                // Whose band it is: on the axis, where it cannot be taken for a value.
                if (const std::optional<int> style = spec_.lines[line].style;
                    style && plots_.size() > 1 && kind != Blind)
                    paintMarker(painter,
                                {middle + 3 * line - 1.5 * double(plots_.size() - 1), area_.bottom()}, *style,
                                palette());
            }
        }
    }
}

void TimeChart::paintLegend(QPainter* painter) const
{
    const QRectF body = frame_.body();
    const int columns = legendColumns();
    const bool isGrid = plots_.size() > 2; // whose entries stay in place while their values change
    QRectF rest(body.topLeft(), QSizeF(body.width(), fontMetrics().height()));
    for (int line = 0; line < plots_.size(); ++line) {
        if (const int legendRow = line / columns; isGrid) {
            rest.setWidth(body.width() / columns - 8);
            rest.moveTo(body.left() + line % columns * body.width() / columns,
                        body.top() + legendRow * rest.height());
        }
        painter->setPen(penOf(line));
        painter->drawLine(QLineF(0, 0, 14, 0).translated(rest.left(), rest.center().y()));
        if (const std::optional<int> style = spec_.lines[line].style)
            paintMarker(painter, {rest.left() + 7, rest.center().y()}, *style, palette());

        QString value = "  " + readingOf(plots_[line]);
        const int room = int(rest.width()) - 19;
        // A long reading, as during an outage, gives way before the name does.
        const int forValue = std::min(fontMetrics().horizontalAdvance(value), 7 * fontMetrics().height());
        const QString name =
            fontMetrics().elidedText(spec_.lines[line].name, Qt::ElideMiddle, room - forValue);
        value =
            fontMetrics().elidedText(value, Qt::ElideRight, room - fontMetrics().horizontalAdvance(name) + 1);
        painter->setPen(Colors::of(palette()).dimmed);
        painter->drawText(rest.adjusted(19, 0, 0, 0), Qt::AlignVCenter, name);
        painter->setPen(palette().color(QPalette::Text));
        painter->drawText(rest.adjusted(19 + fontMetrics().horizontalAdvance(name), 0, 0, 0),
                          Qt::AlignVCenter, value);
        rest.adjust(fontMetrics().horizontalAdvance(name + value) + 31, 0, 0, 0);
    }
}

void TimeChart::paintCursor(QPainter* painter, double time) const
{
    const Colors colors = Colors::of(palette());
    const double x = place({time, 0}).x();
    painter->fillRect(QRectF(x, area_.top(), 1, area_.height()), colors.dimmed);
    for (qsizetype line = 0; line < plots_.size(); ++line) {
        if (const std::optional<double> value = valueAt(plots_[line], time))
            paintBox(painter, QRectF(-4, -4, 9, 9).translated(place({time, *value})), penOf(line).color(),
                     colors.surface, 4);
    }

    const QString text = format::time(fromChartTime(time));
    QRectF flag(0, area_.bottom() + 2, fontMetrics().horizontalAdvance(text) + 10,
                fontMetrics().height() + 2);
    flag.moveLeft(std::max(0.0, std::min(x - flag.width() / 2, width() - flag.width())));
    paintBox(painter, flag, palette().color(QPalette::Text), Qt::transparent, 3);
    painter->setPen(colors.surface);
    painter->drawText(flag, Qt::AlignCenter, text);
}

} // namespace regwatch::ui
