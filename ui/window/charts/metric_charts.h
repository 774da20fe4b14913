#pragma once

#include "ui/window/charts/sample_history.h"
#include "ui/window/charts/time_chart.h"

namespace regwatch::ui {

class LiveFeed;
class Throttle;

/// Charts of the server's figures, side by side. They ask for the history only while they are on screen.
class MetricCharts : public QWidget {
    Q_OBJECT

public:
    enum class Topic : uint8_t {
        Lifecycle, ///< the expiration ratio, creations and expiries, the ratio by branch
        Load,      ///< active registers, updates and reads, the average TTL
    };

    MetricCharts(const LiveFeed* feed, Topic topic);

    /// Drops the samples, and fetches those of this span.
    void showSpan(Span span);

signals:
    void branchChosen(const QByteArray& branch);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    using CurvesOf = std::function<QList<Curve>()>;

    void addLifecycleCharts();
    void addLoadCharts();
    TimeChart* addChart(TimeChart::Spec spec, CurvesOf curvesOf);
    void fetch();
    void plot();

    const LiveFeed* feed_;
    Throttle* throttle_;
    SampleHistory history_;
    TimeChart* rates_ = nullptr;
    QList<std::pair<TimeChart*, CurvesOf>> charts_;
    std::unique_ptr<QObject> request_; ///< the context of the one in flight; replacing it drops the reply
};

} // namespace regwatch::ui
