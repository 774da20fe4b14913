#pragma once

#include "ui/views/cell_text.h"

#include <QHeaderView>

namespace regwatch::ui {

/// A quiet column header for any table or tree, with a sort arrow right beside its title.
class FlatHeader : public QHeaderView {
public:
    /// Between a column's edge and its text.
    static constexpr int padding = 8;

    explicit FlatHeader(QWidget* parent = nullptr);

    /// Only its height is ever used, and Qt's would measure every title whenever rows move.
    QSize sizeHint() const override { return {0, fontMetrics().height() + 12}; }

protected:
    void changeEvent(QEvent* event) override;
    void paintSection(QPainter* painter, const QRect& rect, int section) const override;
    QSize sectionSizeFromContents(int section) const override;

private:
    CellText titles_;
};

} // namespace regwatch::ui
