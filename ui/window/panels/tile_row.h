#pragma once

#include <QWidget>

#include <array>

class QBoxLayout;

namespace regwatch::ui {

class LiveFeed;
class Tile;

/// The headline figures: the seven lifecycle metrics, and how many registers are missing.
class TileRow : public QWidget {
    Q_OBJECT

public:
    enum Figure : uint8_t {
        Active,
        Missing,
        Ratio,
        Created,
        Expired,
        Updates,
        Reads,
        AverageTtl,
        FigureCount
    };

    explicit TileRow(const LiveFeed* feed);

    Tile* tile(Figure figure) const { return tiles_[figure]; }

signals:
    void chosen(regwatch::ui::TileRow::Figure figure);

private:
    void add(Figure figure, const QString& title, const QString& definition);
    void refresh();

    const LiveFeed* feed_;
    QBoxLayout* tileRow_;
    std::array<Tile*, FigureCount> tiles_{};
};

} // namespace regwatch::ui
