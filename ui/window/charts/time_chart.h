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

/// Lines over time, with a legend that gives their latest values or those at the cursor.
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
        std::optional<int> style; ///< a colour in place of `tone`, and a marker: see seriesColor()
    };
    struct Spec {
        QString title;
        QString explanation;
        QList<Line> lines;
        std::function<QString(double)> valueText;
        std::function<QString(double)> markText; ///< for the axis; plain numbers if not set
        double leastStep = 0;                    ///< between the marks of the axis
        bool startsAtZero = true;
        int axisWidth = 0; ///< the least; charts above each other line up if it is ample
        QString remark;    ///< shown in the chart, for example why it is empty
    };

    TimeChart() : TimeChart(Spec{}) {}
    explicit TimeChart(Spec spec);

    void setExplanation(const QString& explanation) { frame_.setExplanation(explanation); }
    /// For the next plot(). The title stays.
    void setSpec(Spec spec);
    /// Takes a plot for each line.
    void plot(QList<Plot> plots, double from, double to);
    const QList<Plot>& plots() const { return plots_; }
    /// The legend's text for each line.
    QStringList readings() const;

    /// The time at a distance from the left edge, even beside the lines.
    double timeAt(double x) const;
    void setCursorTime(std::optional<double> time);
    /// The cursor no longer follows the pointer, until that moves again.
    void forgetPointer() { pointerX_.reset(); }

    QSize sizeHint() const override { return {300, 190}; }
    QSize minimumSizeHint() const override { return {160, 130}; }

signals:
    /// The pointer has moved the cursor, or has left.
    void pointedAt(std::optional<double> time);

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
    void followPointer();
    QString markText(double mark) const;
    QPointF place(QPointF point) const;
    QPen penOf(qsizetype line) const;
    int legendColumns() const;
    double timeOfPixel() const;
    std::optional<double> valueAt(const Plot& plot, double time) const;
    /// At the cursor, or else at the right edge.
    QString readingOf(const Plot& plot) const;

    // These are in time_chart_painting.cpp.
    void paintAxes(QPainter* painter) const;
    void paintBands(QPainter* painter) const;
    void paintLine(QPainter* painter, qsizetype line) const;
    void paintNotes(QPainter* painter) const;
    void paintLegend(QPainter* painter) const;
    void paintCursor(QPainter* painter, double time) const;

    /// Qt Charts needs a series for each stretch, and stalls the window with hundreds. Those of a line
    /// with more are painted here.
    static constexpr qsizetype mostSeriesOfLine = 8;

    Spec spec_;
    ChartFrame frame_;
    QValueAxis* timeAxis_;
    QValueAxis* valueAxis_;
    QList<QLineSeries*> series_;
    QList<Plot> plots_;
    ValueScale scale_;
    QRectF area_;
    std::optional<double> pointerX_;
    std::optional<double> cursor_;
};

} // namespace regwatch::ui
