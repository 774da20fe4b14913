#pragma once

#include "core/base/status.h"
#include "ui/window/charts/chart_frame.h"

#include <QWidget>

namespace regwatch::ui {

/// The expiration ratio of the branches with the most expiries, as many as fit. Ranking by the ratio itself
/// would put a lone register that expired once above the gateway that is the cause.
class BranchChart : public QWidget {
    Q_OBJECT

public:
    BranchChart();

    void setBranches(const QList<BranchCounts>& branches);
    /// Where the bar of this rank is.
    QRect barArea(int rank) const;

    QSize sizeHint() const override { return {300, 190}; }
    QSize minimumSizeHint() const override { return {160, 130}; }

signals:
    void branchChosen(const QByteArray& branch);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    QList<BranchCounts> ranking() const;
    std::optional<BranchCounts> branchAt(QPoint position) const;
    static QString nameOf(const BranchCounts& counts);
    static QString describe(const BranchCounts& counts);

    ChartFrame frame_;
    QList<BranchCounts> branches_;
};

} // namespace regwatch::ui
