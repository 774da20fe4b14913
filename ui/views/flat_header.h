#pragma once

#include <QHeaderView>

namespace regwatch::ui {

/// A quiet column header for any table or tree, with a sort arrow right beside its title.
class FlatHeader : public QHeaderView {
public:
    /// Between a column's edge and its text.
    static constexpr int padding = 8;

    explicit FlatHeader(QWidget* parent = nullptr);

protected:
    void paintSection(QPainter* painter, const QRect& rect, int section) const override;
    QSize sectionSizeFromContents(int section) const override;
};

} // namespace regwatch::ui
