#pragma once

#include "core/base/event.h"

#include <QColor>
#include <QPalette>

namespace regwatch::ui {

enum class Theme : uint8_t { Light, Dark };

QPalette paletteFor(Theme theme);
Theme themeOf(const QPalette& palette);

/// `from` moved toward `to` by a part of the way, from 0 to 1.
QColor blend(const QColor& from, const QColor& to, double part);

/// Colours by meaning. Those for text have a contrast of 4.5 or more on the palette's Base and Window.
struct Colors {
    QColor ok;
    QColor late;
    QColor critical;
    QColor accent;
    QColor dimmed;  ///< secondary text
    QColor border;  ///< hairlines around panes and tiles
    QColor grid;    ///< fainter: chart grids, the track of a bar
    QColor surface; ///< the background of tables, tiles and charts

    /// Cheap enough to call in every paint event.
    static Colors of(const QPalette& palette);

    QColor forEvent(EventType type) const;
    /// A faint background for a badge or banner whose text has `color` or the usual colour.
    QColor tint(const QColor& color) const { return blend(surface, color, 0.13); }
};

/// One of the theme's colours by meaning, such as `&Colors::critical`. Null is the colour of ordinary text.
using Tone = QColor Colors::*;
QColor colorOf(Tone tone, const QPalette& palette);

} // namespace regwatch::ui
