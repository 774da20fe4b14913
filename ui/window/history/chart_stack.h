#pragma once

#include "core/base/history.h"
#include "ui/window/charts/time_chart.h"

#include <QScrollArea>

namespace regwatch::ui {

/// Charts above each other, with one period and one cursor. The mouse and the keys ask for other periods.
class ChartStack : public QScrollArea {
    Q_OBJECT

public:
    struct Chart {
        TimeChart::Spec spec;
        QList<Plot> plots;
    };

    ChartStack();

    void plot(const QList<Chart>& charts, const Period& period);
    QStringList readings() const;
    /// A factor below 1 zooms in. It keeps the cursor in place, or else the right edge if that is the
    /// present, or else the middle.
    void zoom(double factor);
    void setEndsNow(bool endsNow) { endsNow_ = endsNow; }

signals:
    void periodRequested(const regwatch::Period& period);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addChart();
    void pan(double milliseconds);
    void stepCursor(int direction);
    void setCursorTime(std::optional<double> time);
    double length() const { return chartTime(period_.to) - chartTime(period_.from); }

    Label* heading_;
    QList<TimeChart*> charts_;
    Period period_;
    bool endsNow_ = true;
    std::optional<double> cursor_;
    double grabbedTime_ = 0; ///< which a drag keeps under the pointer
};

} // namespace regwatch::ui
