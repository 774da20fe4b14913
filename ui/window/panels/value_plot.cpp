#include "ui/window/panels/value_plot.h"

#include "ui/format/format.h"
#include "ui/models/trace_set.h"
#include "ui/window/charts/trace_chart.h"
#include "ui/window/session.h"
#include "ui/window/widgets/layouts.h"

#include <QComboBox>

#include <ranges>

namespace regwatch::ui {

ValuePlot::ValuePlot(Session* session)
    : feed_(session->feed()), traces_(new TraceSet(feed_, this)), field_(new QComboBox),
      chart_(new TimeChart), remark_(Label::paragraph()), outages_(Label::paragraph({}, nullptr))
{
    chart_->setAccessibleName(tr("Recent values"));
    chart_->setFixedHeight(fontMetrics().height() * 8 + 4);
    field_->setAccessibleName(tr("Field to plot"));
    field_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    field_->setMinimumContentsLength(12);
    setLayout(column({row({Label::heading(tr("Recent values")), {}, field_}), chart_, remark_, outages_}, 4));
    connect(traces_, &TraceSet::loaded, this, &ValuePlot::draw);
    connect(field_, &QComboBox::activated, this, [this](int index) {
        chosenField_ = fields_.value(index);
        plot(traces_->keys().value(0).name);
    });
}

void ValuePlot::plot(const QByteArray& name)
{
    if (!feed_->rows().find(name))
        return traces_->setKeys({});
    const Trace::Key shown = traces_->keys().value(0);
    const QList<QByteArray> fields = traces_->fieldsOf(name);
    Trace::Key key{name, fields.contains(chosenField_) ? chosenField_ : fields.value(0)};
    if (fields.isEmpty() && shown.name == name) // an error text in place of the object, perhaps
        key = shown;
    if (key == shown && (traces_->isBusy() || !feed_->isClockRunning()))
        return;
    traces_->setKeys({key});
    fetch();
    if (key != shown)
        draw();
}

void ValuePlot::fetch()
{
    // However long ago a register died, what matters is the time before that.
    const Register* entry = feed_->rows().find(traces_->keys().first().name);
    const bool hasDied = entry->state != State::Active && !entry->isOnlyExpected();
    period_.to =
        traces_->now() - (hasDied ? std::max<Duration>(0s, feed_->now() - entry->deadline() - 1h) : 0s);
    period_.from = period_.to - 6h;
    traces_->fetch(period_, 300);
}

void ValuePlot::draw()
{
    if (traces_->traces().isEmpty())
        return;
    const Trace& trace = traces_->traces().first();
    offerFields();
    listOutages();
    remark_->setText(trace.remark());
    remark_->setVisible(!trace.remark().isEmpty());
    if (trace.isLoaded() || !trace.remark().isEmpty()) // or the pane would jump at each new register
        chart_->setVisible(trace.hasNumbers());

    const Period period = trace.isLoaded() ? trace.history().period : period_;
    const Plot plot = trace.plot(period);
    // A young register fills the chart.
    double from = chartTime(period.to - 1min);
    for (const Curve* curve : {&plot.curve, &plot.held})
        from = curve->isEmpty() ? from : std::min(from, curve->first().first().x());
    for (const Outage& outage : trace.history().outages)
        from = std::min(from, chartTime(std::max(outage.from, period.from)));
    TimeChart::Spec spec = specFor(trace);
    spec.lines = {{tr("Value")}};
    chart_->setSpec(spec);
    chart_->plot({plot}, from, chartTime(period.to));
}

void ValuePlot::offerFields()
{
    const Trace::Key key = traces_->keys().first();
    if (const QList<QByteArray> fields = traces_->fieldsOf(key.name); fields != fields_) {
        fields_ = fields;
        field_->clear();
        for (const QByteArray& field : fields)
            field_->addItem(excerpt(view(field)));
    }
    field_->setCurrentIndex(int(fields_.indexOf(key.field)));
    field_->setVisible(!fields_.value(0).isEmpty());
}

void ValuePlot::listOutages()
{
    constexpr qsizetype mostListed = 3;
    QList<Outage> outages = traces_->traces().first().history().outages;
    outages.removeIf([](const Outage& outage) { return outage.blind; });
    QStringList lines;
    for (const Outage& outage : outages | std::views::reverse | std::views::take(mostListed)) {
        const QString text =
            outage.ongoing ? tr("Silent for %1 so far, since %2") : tr("Silent for %1 from %2");
        lines += text.arg(format::duration(outage.to - outage.from), format::time(outage.from));
    }
    if (outages.size() > mostListed)
        lines += tr("and %Ln earlier outage(s)", nullptr, int(outages.size() - mostListed));
    outages_->setText(lines.join('\n'));
    outages_->setVisible(!lines.isEmpty());
}

} // namespace regwatch::ui
