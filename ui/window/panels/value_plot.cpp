#include "ui/window/panels/value_plot.h"

#include "core/text/json_text.h"
#include "ui/window/charts/time_chart.h"
#include "ui/window/session.h"
#include "ui/window/widgets/layouts.h"

#include <QComboBox>

namespace regwatch::ui {
namespace {

/// A register keeps its value until the next write, so a slope between two would show values it never had.
Curve inSteps(Curve curve)
{
    for (QList<QPointF>& stretch : curve) {
        QList<QPointF> steps;
        for (const QPointF& point : std::as_const(stretch)) {
            if (!steps.isEmpty())
                steps += QPointF(point.x(), steps.last().y());
            steps += point;
        }
        stretch = steps;
    }
    return curve;
}

} // namespace

ValuePlot::ValuePlot(Session* session) : session_(session), field_(new QComboBox)
{
    const auto valueText = [this](double value) -> QString {
        if (isBoolean_)
            return value == 0 ? "false" : "true";
        return QString::number(value, 'g', 15) + ' ' + unit_;
    };
    chart_ = new TimeChart({.lines = {{tr("Value")}}, .valueText = valueText, .startsAtZero = false});
    chart_->setAccessibleName(tr("Recent values"));
    chart_->setFixedHeight(fontMetrics().height() * 8 + 4);
    field_->setAccessibleName(tr("Field to plot"));
    field_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    field_->setMinimumContentsLength(12);
    setLayout(column({row({Label::heading(tr("Recent values")), {}, field_}), chart_}, 4));
    connect(field_, &QComboBox::activated, this, [this] { plot(name_); });
}

void ValuePlot::plot(const QByteArray& name)
{
    name_ = name;
    const Register* entry = session_->feed()->rows().find(name);
    offer(session_->history()->fields(name));
    const Curve curve =
        fields_.isEmpty() ? Curve() : session_->history()->series(name, field_->currentText(), 200);
    setVisible(entry && !curve.isEmpty());
    if (isHidden())
        return;

    const bool isWhole = field_->currentText().isEmpty();
    field_->setVisible(!isWhole);
    unit_ = isWhole ? unitOf(entry->metadata) : QString();
    isBoolean_ = entry->shownValue() == "true" || entry->shownValue() == "false";
    const double now = chartTime(session_->feed()->toWallTime(session_->feed()->now()));
    chart_->setLeastStep(isBoolean_ ? 1 : 0);
    chart_->setStartsAtZero(isBoolean_);
    chart_->plot({inSteps(curve)}, std::min(curve.first().first().x(), now - 60'000), now);
}

void ValuePlot::offer(const QStringList& fields)
{
    if (fields == fields_)
        return;
    fields_ = fields;
    const QString chosen = field_->currentText();
    field_->clear();
    field_->addItems(fields);
    field_->setCurrentText(chosen);
}

} // namespace regwatch::ui
