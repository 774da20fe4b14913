#include "ui/style/theme.h"

namespace regwatch::ui {
namespace {

struct Shades {
    QRgb window, base, alternate, button, text, dimmed, disabled, accent, onAccent, ok, late, critical;
};

Shades shadesOf(Theme theme)
{
    const auto pick = [theme](QRgb light, QRgb dark) { return theme == Theme::Dark ? dark : light; };
    return {.window = pick(0xF3F4F6, 0x1E2228),
            .base = pick(0xFFFFFF, 0x15181D),
            .alternate = pick(0xF8F9FB, 0x1A1E24),
            .button = pick(0xFAFBFC, 0x2B3039),
            .text = pick(0x1B2129, 0xE1E5EA),
            .dimmed = pick(0x5F6874, 0x939CA9),
            .disabled = pick(0xA2A9B3, 0x5C6470),
            .accent = pick(0x1F62C9, 0x6BA5FA),
            .onAccent = pick(0xFFFFFF, 0x0D1117),
            .ok = pick(0x147347, 0x52C28C),
            .late = pick(0x945700, 0xE8AE45),
            .critical = pick(0xC22F32, 0xF47B76)};
}

} // namespace

QPalette paletteFor(Theme theme)
{
    const Shades shades = shadesOf(theme);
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
    const Shades shades = shadesOf(themeOf(palette));
    const QColor surface = palette.color(QPalette::Active, QPalette::Base);
    const QColor text = palette.color(QPalette::Active, QPalette::Text);
    return {.ok = shades.ok,
            .late = shades.late,
            .critical = shades.critical,
            .accent = shades.accent,
            .dimmed = shades.dimmed,
            .border = blend(surface, text, 0.16),
            .grid = blend(surface, text, 0.075),
            .surface = surface};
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
    case EventType::Set:
    case EventType::Held:
    case EventType::Released:
    case EventType::Requested:
    case EventType::Dismissed:
    case EventType::Muted:
    case EventType::Unmuted:
    case EventType::Expected:
        break;
    }
    return accent; // an operator's action
}

QColor colorOf(Tone tone, const QPalette& palette)
{
    return tone ? Colors::of(palette).*tone : palette.color(QPalette::WindowText);
}

} // namespace regwatch::ui
