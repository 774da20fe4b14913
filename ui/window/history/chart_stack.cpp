#include "ui/window/history/chart_stack.h"

#include "core/text/timestamp.h"
#include "ui/format/format.h"
#include "ui/window/widgets/layouts.h"

#include <QAction>
#include <QMouseEvent>

#include <cmath>

namespace regwatch::ui {

ChartStack::ChartStack() : heading_(new Label({}, &Colors::dimmed))
{
    setAccessibleName(tr("History charts"));
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::StrongFocus);
    setWidget(boxed(column({heading_}, 6, {12, 4, 12, 4})));
    useSurface(widget());
    widget()->setContextMenuPolicy(Qt::ActionsContextMenu);
    widget()->addAction(ChartFrame::tr("Save as PNG…"), this, [this] { ChartFrame::saveImage(widget()); });
}

void ChartStack::addChart()
{
    auto* chart = new TimeChart;
    chart->setContextMenuPolicy(Qt::NoContextMenu);
    chart->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    chart->viewport()->installEventFilter(this);
    chart->viewport()->setCursor(Qt::CrossCursor);
    connect(chart, &TimeChart::pointedAt, this, &ChartStack::setCursorTime);
    static_cast<QBoxLayout*>(widget()->layout())->addWidget(chart, 1);
    charts_ += chart;
}

void ChartStack::plot(const QList<Chart>& charts, const Period& period)
{
    period_ = period;
    const auto timeText = [](WallTime time) {
        return toDateTime(time).toLocalTime().toString("yyyy-MM-dd HH:mm");
    };
    heading_->setText(QString("%1 – %2").arg(timeText(period.from), timeText(period.to)));
    while (charts_.size() < charts.size())
        addChart();
    while (charts_.size() > charts.size()) {
        charts_.last()->hide();
        charts_.takeLast()->deleteLater(); // its own event may have led here
    }
    for (qsizetype index = 0; auto [spec, plots] : charts) {
        TimeChart* chart = charts_[index++];
        const int lines = int(plots.size());
        spec.axisWidth = fontMetrics().horizontalAdvance("-0,000.00");
        chart->setMinimumHeight(fontMetrics().height() * (5 + lines));
        chart->setAccessibleName(spec.lines.first().name);
        static_cast<QBoxLayout*>(widget()->layout())
            ->setStretchFactor(chart, spec.leastStep > 0 ? 1 : 1 + lines);
        chart->setSpec(spec);
        chart->plot(plots, chartTime(period.from), chartTime(period.to));
    }
    setCursorTime(cursor_);
}

QStringList ChartStack::readings() const
{
    QStringList texts;
    for (const TimeChart* chart : charts_)
        texts += chart->readings();
    return texts;
}

void ChartStack::setCursorTime(std::optional<double> time)
{
    cursor_ =
        time && *time >= chartTime(period_.from) && *time <= chartTime(period_.to) ? time : std::nullopt;
    for (TimeChart* chart : std::as_const(charts_))
        chart->setCursorTime(cursor_);
}

void ChartStack::zoom(double factor)
{
    constexpr double shortest = 60e3;
    constexpr double longest = 400 * 86'400e3; // as far as outages are kept
    factor = std::clamp(factor, shortest / length(), longest / length());
    const double fixed = cursor_.value_or(chartTime(period_.to) - (endsNow_ ? 0 : length() / 2));
    const auto moved = [&](WallTime edge) {
        return fromChartTime(std::lerp(fixed, chartTime(edge), factor));
    };
    emit periodRequested({moved(period_.from), moved(period_.to)});
}

void ChartStack::pan(double milliseconds)
{
    const Duration shift = fromChartTime(milliseconds).time_since_epoch();
    emit periodRequested({period_.from + shift, period_.to + shift});
}

void ChartStack::stepCursor(int direction)
{
    for (TimeChart* chart : std::as_const(charts_))
        chart->forgetPointer();
    const double time = cursor_.value_or(chartTime(period_.to)) + direction * length() / 100;
    if (time < chartTime(period_.from) || time > chartTime(period_.to))
        pan(direction * length() / 4);
    const double reached = std::clamp(time, chartTime(period_.from), chartTime(period_.to));
    setCursorTime(reached);
    setAccessibleDescription(format::time(fromChartTime(reached)) + '\n' + readings().join('\n'));
}

void ChartStack::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const int direction = key == Qt::Key_Left ? -1 : key == Qt::Key_Right ? 1 : 0;
    if (direction != 0 && event->modifiers().testFlag(Qt::ShiftModifier))
        pan(direction * length() / 4);
    else if (direction != 0)
        stepCursor(direction);
    else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus)
        zoom(key == Qt::Key_Minus ? 2 : 0.5);
    else if (key == Qt::Key_End)
        emit periodRequested({WallTime::max() - (period_.to - period_.from), WallTime::max()});
    else if (key == Qt::Key_Escape && cursor_)
        setCursorTime({});
    else
        QScrollArea::keyPressEvent(event);
}

bool ChartStack::event(QEvent* event)
{
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
        heading_->setTone(hasFocus() ? &Colors::accent : &Colors::dimmed);
    return QScrollArea::event(event);
}

bool ChartStack::eventFilter(QObject* watched, QEvent* event)
{
    const auto* chart = qobject_cast<TimeChart*>(watched->parent());
    if (!chart || !event->isSinglePointEvent())
        return QScrollArea::eventFilter(watched, event);

    const auto* pointer = static_cast<QSinglePointEvent*>(event);
    const double time = chart->timeAt(pointer->position().x());
    if (event->type() == QEvent::Wheel) {
        const QPoint turn = static_cast<QWheelEvent*>(event)->angleDelta();
        setCursorTime(time);
        if (std::abs(turn.x()) > std::abs(turn.y()))
            pan(-turn.x() * length() / 1200);
        else
            zoom(std::pow(2, -turn.y() / 240.0));
        event->accept();
        return true;
    }
    if (pointer->isBeginEvent() && pointer->button() == Qt::LeftButton) {
        grabbedTime_ = time;
        setFocus(Qt::MouseFocusReason);
        event->accept();
        return true;
    }
    if (event->type() == QEvent::MouseMove && pointer->buttons() == Qt::LeftButton)
        pan(grabbedTime_ - time);
    return false;
}

} // namespace regwatch::ui
