#include "ui/window/history/uptime_look.h"

#include "core/text/availability_text.h"
#include "ui/format/format.h"
#include "ui/window/charts/chart_symbols.h"
#include "ui/window/widgets/label.h"
#include "ui/window/widgets/layouts.h"

#include <QPainter>

namespace regwatch::ui {
namespace {

class UptimeSwatch : public QWidget {
public:
    explicit UptimeSwatch(const Uptime& time) : time_(time) { setFixedSize(14, 12); }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        UptimeLook::paint(&painter, rect(), time_, palette());
    }

private:
    Uptime time_;
};

} // namespace

void UptimeLook::paint(QPainter* painter, QRect area, const Uptime& time, const QPalette& palette)
{
    const Colors colors = Colors::of(palette);
    const double all = time.up + time.down + time.blind + time.muted;
    if (all <= 0)
        return painter->fillRect(area.left(), area.center().y(), area.width(), 1, colors.border);
    painter->fillRect(area, blend(colors.surface, colors.ok, 0.3));
    const int height = area.height();
    for (const auto& [kind, seconds] : {std::pair(Band::Kind::Outage, time.down),
                                        {Band::Kind::Muted, time.muted},
                                        {Band::Kind::Blind, time.blind}}) {
        if (seconds <= 0)
            continue;
        const int share = std::min(area.height(), std::max(height / 4, qRound(height * seconds / all)));
        const QRect part(area.left(), area.bottom() + 1 - share, area.width(), share);
        painter->fillRect(part, colors.surface);
        paintBand(painter, part, kind, palette, 1);
        area.setHeight(area.height() - share);
    }
}

QWidget* UptimeLook::makeKey()
{
    QBoxLayout* key = row({}, 4);
    for (const auto& [text, time] : {std::pair(tr("Live"), Uptime{.up = 1}),
                                     {tr("Silent"), {.down = 1}},
                                     {tr("Muted"), {.muted = 1}},
                                     {tr("Not watched"), {.blind = 1}}}) {
        key->addSpacing(8);
        key->addWidget(new UptimeSwatch(time));
        key->addWidget(new Label(text, &Colors::dimmed));
    }
    return boxed(key);
}

QString UptimeLook::describe(const Uptime& time)
{
    QStringList lines{tr("Availability: %1").arg(availabilityText(time, QLocale()))};
    for (const auto& [text, seconds] :
         {std::pair(tr("Silent"), time.down), {tr("Muted"), time.muted}, {tr("Not watched"), time.blind}}) {
        if (seconds > 0)
            lines += text + ": " + secondsText(seconds);
    }
    return lines.join('\n');
}

QString UptimeLook::secondsText(double seconds)
{
    return format::duration(Duration(qRound64(seconds * 1e6)));
}

} // namespace regwatch::ui
