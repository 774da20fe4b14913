#include "ui/window/charts/metric_charts.h"

#include "ui/format/format.h"
#include "ui/models/live_feed.h"
#include "ui/window/charts/branch_chart.h"
#include "ui/window/widgets/layouts.h"
#include "ui/window/widgets/throttle.h"

namespace regwatch::ui {

MetricCharts::MetricCharts(const LiveFeed* feed, Topic topic)
    : feed_(feed), throttle_(new Throttle(this, 2s, [this] { fetch(); }))
{
    useSurface(this);
    setLayout(row({}, 0));
    if (topic == Topic::Lifecycle)
        addLifecycleCharts();
    else
        addLoadCharts();

    connect(feed, &LiveFeed::statusChanged, throttle_, &Throttle::request);
    connect(feed, &LiveFeed::sourceChanged, this, [this] { showSpan(history_.span()); });
    connect(feed, &LiveFeed::stateChanged, this, [this] {
        if (feed_->isLive())
            showSpan(history_.span()); // it may be a new run of the server
    });
    plot();
}

void MetricCharts::addLifecycleCharts()
{
    addChart({.title = tr("Expiration ratio"),
              .explanation = tr("Registers expired ÷ registers created"),
              .lines = {{tr("In all")}, {tr("Last 5 min"), &Colors::late, Qt::DashLine}},
              .valueText = format::percent,
              .markText = [](double ratio) { return tr("%1%").arg(format::count(qRound64(ratio * 100))); },
              .leastStep = 0.01},
             [this] { return QList{history_.curve(&Sample::expirationRatio), history_.recentRatio()}; });
    rates_ = addChart({.title = tr("Created and expired"),
                       .lines = {{tr("Created")}, {tr("Expired"), &Colors::critical}},
                       .valueText = format::rate},
                      [this] {
                          return QList{history_.rate(&Sample::creationRate),
                                       history_.rate(&Sample::expirationRate)};
                      });

    auto* branches = new BranchChart;
    static_cast<QBoxLayout*>(layout())->addWidget(branches, 1);
    connect(branches, &BranchChart::branchChosen, this, &MetricCharts::branchChosen);
    auto* throttle = new Throttle(branches, 2s, [this, branches] {
        if (!feed_->isPaused())
            branches->setBranches(feed_->status().branches);
    });
    connect(feed_, &LiveFeed::statusChanged, throttle, &Throttle::request);
    connect(feed_, &LiveFeed::sourceChanged, throttle, &Throttle::requestNow);
}

void MetricCharts::addLoadCharts()
{
    addChart({.title = tr("Live registers"),
              .explanation = tr("Those that consumers can read"),
              .lines = {{tr("Live")}},
              .valueText = [](double count) { return format::count(qRound64(count)); },
              .leastStep = 1},
             [this] { return QList<Curve>{history_.curve(&Sample::registers)}; });
    rates_ = addChart(
        {.title = tr("Updates and reads"),
         .lines = {{tr("Updates")}, {tr("Reads"), &Colors::late}},
         .valueText = format::rate},
        [this] { return QList{history_.rate(&Sample::updateRate), history_.rate(&Sample::readRate)}; });
    addChart({.title = tr("Average TTL"),
              .explanation = tr("Of the live registers, in seconds"),
              .lines = {{tr("TTL")}},
              .valueText = [](double seconds) { return format::duration(Duration(qint64(seconds * 1e6))); }},
             [this] { return QList<Curve>{history_.curve(&Sample::averageTtlSeconds)}; });
}

TimeChart* MetricCharts::addChart(TimeChart::Spec spec, CurvesOf curvesOf)
{
    auto* chart = new TimeChart(std::move(spec));
    static_cast<QBoxLayout*>(layout())->addWidget(chart, 1);
    charts_.emplaceBack(chart, std::move(curvesOf));
    return chart;
}

void MetricCharts::hideEvent(QHideEvent*)
{
    if (feed_->isClockRunning())
        showSpan(history_.span()); // what is kept would have a hole by the time it is shown again
}

void MetricCharts::showSpan(Span span)
{
    history_ = SampleHistory(span);
    request_.reset();
    throttle_->requestNow();
}

void MetricCharts::fetch()
{
    Source* source = feed_->source();
    if (!source || request_ || (!feed_->isClockRunning() && !history_.isEmpty()))
        return;
    request_ = std::make_unique<QObject>();
    const auto fetchSpan = [this, source] {
        source->fetchChartSamples(history_.span(), request_.get(),
                                  [this](const Result<QList<Sample>>& samples) {
                                      request_.release()->deleteLater();
                                      if (samples)
                                          history_.add(*samples);
                                      plot();
                                  });
    };
    if (!history_.isEmpty() || history_.span() == Span::Day)
        return fetchSpan();

    // The recent ratio at the left edge needs the five minutes before it, which only a longer span has.
    const Span longer = history_.span() == Span::FiveMinutes ? Span::Hour : Span::Day;
    source->fetchChartSamples(longer, request_.get(),
                              [this, fetchSpan](const Result<QList<Sample>>& samples) {
                                  if (samples)
                                      history_.add(*samples);
                                  fetchSpan();
                              });
}

void MetricCharts::plot()
{
    rates_->setExplanation(tr("Per second, averaged over %1").arg(format::duration(history_.rateWindow())));
    QList<Band> downtime;
    for (const Period& gap : history_.gaps())
        downtime += {Band::Kind::Blind, chartTime(gap.from), chartTime(gap.to), tr("server off")};
    for (const auto& [chart, curvesOf] : std::as_const(charts_)) {
        QList<Plot> plots;
        for (const Curve& curve : curvesOf())
            plots += {.curve = curve, .bands = plots.isEmpty() ? downtime : QList<Band>()};
        chart->plot(plots, history_.from(), history_.to());
    }
}

} // namespace regwatch::ui
