#pragma once

#include <QHeaderView>

namespace regwatch::ui {

/// A quiet column header for any table or tree: no bevels, and a sort arrow right beside its title.
class FlatHeader : public QHeaderView {
    Q_OBJECT

public:
    /// Between a column's edge and its text.
    static constexpr int padding = 8;

    explicit FlatHeader(QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;
    void paintSection(QPainter* painter, const QRect& rect, int section) const override;
    QSize sectionSizeFromContents(int section) const override;

private:
    void paintBackground(QPainter& painter, const QRect& rect) const;
};

} // namespace regwatch::ui
