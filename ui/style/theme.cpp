#include "ui/style/theme.h"

#include <QApplication>
#include <QStyle>
#include <QToolTip>

#include <algorithm>

namespace regwatch::ui {
namespace {

struct Shades {
    QRgb window, base, alternate, button, text, dimmed, disabled, accent, onAccent, ok, late, critical;
    std::array<QRgb, 6> series;
};

constexpr Shades lightShades{.window = 0xF3F4F6,
                             .base = 0xFFFFFF,
                             .alternate = 0xF8F9FB,
                             .button = 0xFAFBFC,
                             .text = 0x1B2129,
                             .dimmed = 0x5F6874,
                             .disabled = 0xA2A9B3,
                             .accent = 0x1F62C9,
                             .onAccent = 0xFFFFFF,
                             .ok = 0x147347,
                             .late = 0x945700,
                             .critical = 0xC22F32,
                             .series = {0x2A6FDB, 0xD1584A, 0x1D9470, 0x8A5CD0, 0xC08410, 0x1790AD}};

constexpr Shades darkShades{.window = 0x1E2228,
                            .base = 0x15181D,
                            .alternate = 0x1A1E24,
                            .button = 0x2B3039,
                            .text = 0xE1E5EA,
                            .dimmed = 0x939CA9,
                            .disabled = 0x5C6470,
                            .accent = 0x6BA5FA,
                            .onAccent = 0x0D1117,
                            .ok = 0x52C28C,
                            .late = 0xE8AE45,
                            .critical = 0xF47B76,
                            .series = {0x6BA5FA, 0xF0897B, 0x4FC6A0, 0xB594F0, 0xE3B552, 0x53C0DB}};

const Shades& shadesOf(Theme theme)
{
    return theme == Theme::Dark ? darkShades : lightShades;
}

} // namespace

QPalette paletteFor(Theme theme)
{
    const Shades& shades = shadesOf(theme);
    QPalette palette(QColor(shades.button), QColor(shades.window));
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, shades.text);
        palette.setColor(QPalette::Disabled, role, shades.disabled);
    }
    palette.setColor(QPalette::Base, shades.base);
    palette.setColor(QPalette::Disabled, QPalette::Base, shades.window);
    palette.setColor(QPalette::AlternateBase, shades.alternate);
    palette.setColor(QPalette::ToolTipBase, shades.button);
    palette.setColor(QPalette::PlaceholderText, shades.dimmed);
    palette.setColor(QPalette::BrightText, shades.critical);
    palette.setColor(QPalette::Highlight, shades.accent);
    palette.setColor(QPalette::Disabled, QPalette::Highlight, shades.disabled);
    palette.setColor(QPalette::HighlightedText, shades.onAccent);
    palette.setColor(QPalette::Link, shades.accent);
    palette.setColor(QPalette::LinkVisited, shades.accent);
    palette.setColor(QPalette::Mid, blend(shades.window, shades.text, 0.2));
    palette.setColor(QPalette::Disabled, QPalette::Light, shades.window); // no etched text
    return palette;
}

void applyTheme(Theme theme)
{
    if (QApplication::style()->name() != u"fusion")
        QApplication::setStyle("fusion");
    QApplication::setPalette(paletteFor(theme));
    QToolTip::setPalette(paletteFor(theme));
}

Theme themeOf(const QPalette& palette)
{
    return palette.color(QPalette::Window).lightness() < 128 ? Theme::Dark : Theme::Light;
}

QColor blend(const QColor& from, const QColor& to, double part)
{
    const auto mix = [part](int a, int b) { return qRound(a + (b - a) * part); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

Colors Colors::of(const QPalette& palette)
{
    const Shades& shades = shadesOf(themeOf(palette));
    const QColor surface = palette.color(QPalette::Active, QPalette::Base);
    const QColor text = palette.color(QPalette::Active, QPalette::Text);
    Colors colors{.ok = shades.ok,
                  .late = shades.late,
                  .critical = shades.critical,
                  .accent = shades.accent,
                  .dimmed = shades.dimmed,
                  .border = blend(surface, text, 0.16),
                  .grid = blend(surface, text, 0.075),
                  .surface = surface};
    std::ranges::copy(shades.series, colors.series.begin());
    return colors;
}

QColor Colors::forEvent(EventType type) const
{
    switch (type) {
    case EventType::Created:
        return ok;
    case EventType::Expired:
        return critical;
    case EventType::Withdrawn:
    case EventType::Removed:
        return dimmed;
    default:
        return accent; // an operator's doing
    }
}

} // namespace regwatch::ui
