#include "ui/window/widgets/tile.h"

#include "ui/style/flat_style.h"

#include <QPainter>

namespace regwatch::ui {
namespace {

constexpr QMargins tilePadding{8, 4, 4, 4};

} // namespace

Tile::Tile(const QString& title)
{
    setText(title);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void Tile::setFigure(const QString& figure, const QString& note, Tone tone)
{
    if (figure == figure_ && note == note_ && tone == tone_)
        return;
    figure_ = figure;
    note_ = note;
    tone_ = tone;
    setAccessibleName(QStringList{text(), figure, note}.join(", "));
    update();
}

QFont Tile::figureFont() const
{
    return scaledFont(font(), 1.5, QFont::DemiBold);
}

QSize Tile::sizeHint() const
{
    return QSize(130, 2 * fontMetrics().height() + QFontMetrics(figureFont()).height() + 2)
        .grownBy(tilePadding);
}

void Tile::paintEvent(QPaintEvent*)
{
    const Colors colors = Colors::of(palette());
    QPainter painter(this);
    if (underMouse() || hasFocus())
        paintBox(&painter, rect(), colors.surface, colors.accent, 6);

    const QRect area = rect() - tilePadding;
    const auto write = [&](const QString& text, const QFont& font, Tone tone, Qt::Alignment place) {
        painter.setFont(font);
        painter.setPen(colorOf(tone, palette()));
        painter.drawText(area, int(place),
                         painter.fontMetrics().elidedText(text, Qt::ElideRight, area.width()));
    };
    write(text(), font(), &Colors::dimmed, Qt::AlignTop);
    write(figure_, figureFont(), tone_, Qt::AlignVCenter);
    write(note_, scaledFont(font(), 0.92), &Colors::dimmed, Qt::AlignBottom);
}

} // namespace regwatch::ui
