#pragma once

#include <QCoreApplication>
#include <QString>

class QPainter;
class QWidget;

namespace regwatch::ui {

/// What all charts share: a title with a line of explanation, painted as part of the chart so that a saved
/// image has them too, and a context menu to save that image.
class ChartFrame {
    Q_DECLARE_TR_FUNCTIONS(regwatch::ui::ChartFrame)

public:
    /// Without a title there is no heading and no padding.
    ChartFrame(QWidget* chart, QString title, QString explanation);

    void setExplanation(const QString& explanation) { explanation_ = explanation; }
    /// What the heading and the padding leave of the chart.
    QRect body() const;
    void paint(QPainter* painter) const;

    /// Asks where, and saves the chart as it looks now.
    static void saveImage(QWidget* chart);

private:
    QWidget* chart_;
    QString title_;
    QString explanation_;
};

} // namespace regwatch::ui
