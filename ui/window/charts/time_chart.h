#pragma once

#include "ui/models/curve.h"
#include "ui/window/charts/chart_frame.h"
#include "ui/window/charts/scales.h"
#include "ui/window/widgets/label.h"

#include <QChartView>

#include <functional>
#include <optional>

class QLineSeries;
class QValueAxis;

namespace regwatch::ui {

/// Lines over time, with a legend that gives their latest values or those under the pointer.
///
/// Qt Charts draws the lines. Its axes are hidden and painted here, since in a chart this small they cut
/// their labels down to "...", and cannot put their marks on round times.
class TimeChart : public QChartView {
    Q_OBJECT

public:
    struct Line {
        QString name;
        Tone tone = &Colors::accent;
        Qt::PenStyle pen = Qt::SolidLine;
    };
    struct Spec {
        QString title;
        QString explanation;
        QList<Line> lines;
        std::function<QString(double)> valueText;
        std::function<QString(double)> markText; ///< for the axis; plain numbers if not set
        double leastStep = 0;                    ///< between the marks of the axis
        bool startsAtZero = true;
    };

    explicit TimeChart(Spec spec);

    void setExplanation(const QString& explanation) { frame_.setExplanation(explanation); }
    void setStartsAtZero(bool fromZero) { spec_.startsAtZero = fromZero; }
    void setLeastStep(double step) { spec_.leastStep = step; }
    /// Takes a curve for each line.
    void plot(QList<Curve> curves, double from, double to);
    /// The legend's text for each line.
    QStringList readings() const;

    QSize sizeHint() const override { return {300, 190}; }
    QSize minimumSizeHint() const override { return {160, 130}; }

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void drawBackground(QPainter* painter, const QRectF& exposed) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;

private:
    void arrange();
    void fillSeries();
    QString markText(double mark) const;
    QPointF place(QPointF point) const;
    std::optional<double> hoveredTime() const;
    std::optional<QPointF> reading(const Curve& curve) const;
    void paintLegend(QPainter* painter) const;
    void paintHover(QPainter* painter, double time) const;

    Spec spec_;
    ChartFrame frame_;
    QValueAxis* timeAxis_;
    QValueAxis* valueAxis_;
    QList<QLineSeries*> series_; ///< one for each stretch of each curve
    QList<Curve> curves_;
    ValueScale scale_;
    QRectF area_;
    std::optional<double> hoverX_;
};

} // namespace regwatch::ui
