#pragma once

#include "core/base/history.h"

#include <QTreeWidget>

namespace regwatch::ui {

/// A row for a branch as a whole and one for each of its children, with a strip of up and down over time.
class AvailabilityTable : public QTreeWidget {
    Q_OBJECT

public:
    enum Column : uint8_t { Name, Strip, Share, Outages, Downtime };

    AvailabilityTable();

    /// Makes the row of `current` the current one, if there is such a child.
    void setAvailability(const Availability& availability, const QByteArray& current);
    const Availability& availability() const { return availability_; }
    /// The child in the current row, if that is one.
    QByteArray currentChild() const;
    /// The figures of the stretch that the arrow keys have chosen in the current row, if any.
    QString reading() const;

signals:
    void childChosen(const regwatch::BranchAvailability& child);
    void readingChanged();

protected:
    void drawRow(QPainter* painter, const QStyleOptionViewItem& option,
                 const QModelIndex& index) const override;
    void keyPressEvent(QKeyEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    const BranchAvailability& branchAt(int row) const;
    /// Where the strips run, from left to right.
    QRect stripArea(const QRect& row) const;
    QString describeBucket(int row, qsizetype bucket) const;
    void chooseBucket(qsizetype bucket);

    Availability availability_;
    qsizetype chosenBucket_ = -1;
};

} // namespace regwatch::ui
