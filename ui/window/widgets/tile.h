#pragma once

#include "ui/window/widgets/label.h"

#include <QAbstractButton>

namespace regwatch::ui {

/// A headline figure with its title above and a note below. Pressing it leads to more about that figure.
class Tile : public QAbstractButton {
    Q_OBJECT

public:
    explicit Tile(const QString& title);

    void setFigure(const QString& figure, const QString& note, Tone tone = nullptr);
    const QString& figure() const { return figure_; }

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QFont figureFont() const;

    QString figure_;
    QString note_;
    Tone tone_ = nullptr;
};

} // namespace regwatch::ui
