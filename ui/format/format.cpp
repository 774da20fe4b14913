#include "ui/format/format.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/json/json_reader.h"
#include "core/text/json_text.h"
#include "core/text/timestamp.h"

#include <QCoreApplication>
#include <QLocale>

#include <cmath>

namespace regwatch::ui {
namespace {

struct Format {
    Q_DECLARE_TR_FUNCTIONS(regwatch::ui::Format)
};

/// With at most this many decimals, and no zero at their end.
QString shortDecimal(double number, int decimals)
{
    const double scale = std::pow(10, decimals);
    return QLocale().toString(std::round(number * scale) / scale, 'f', QLocale::FloatingPointShortest);
}

/// Whole seconds in their largest unit, and the next smaller one too if `units` is 2.
QString inUnits(std::chrono::seconds length, int units)
{
    static constexpr struct {
        std::chrono::seconds size;
        const char* text;
    } scale[] = {{24h, QT_TRANSLATE_NOOP("regwatch::ui::Format", "%1 d")},
                 {1h, QT_TRANSLATE_NOOP("regwatch::ui::Format", "%1 h")},
                 {1min, QT_TRANSLATE_NOOP("regwatch::ui::Format", "%1 min")},
                 {1s, QT_TRANSLATE_NOOP("regwatch::ui::Format", "%1 s")}};

    QStringList parts;
    for (const auto& [size, text] : scale) {
        if (length >= size || (parts.isEmpty() && size == 1s))
            parts += Format::tr(text).arg(format::count(length / size));
        length %= size;
        if (!parts.isEmpty() && --units == 0)
            break;
    }
    return parts.join(u' ');
}

QString quotedNote(const QByteArray& note)
{
    return QLocale().quoteString(excerpt(view(note.simplified()), limits::noteBytes));
}

} // namespace

QString format::duration(Duration length)
{
    length = std::max(length, Duration::zero());
    if (length > Duration::zero() && length < 999500us)
        return Format::tr("%1 ms").arg(shortDecimal(toSeconds(length) * 1000, length < 10ms ? 1 : 0));
    if (length < 10s)
        return Format::tr("%1 s").arg(shortDecimal(toSeconds(length), 1));
    return inUnits(std::chrono::round<std::chrono::seconds>(length), 2);
}

QString format::countdown(Duration left)
{
    using Tenths = std::chrono::duration<qint64, std::deci>;
    const Tenths tenths = std::chrono::ceil<Tenths>(std::max(left, Duration::zero()));
    if (tenths < 2s)
        return Format::tr("%1 s").arg(QLocale().toString(double(tenths.count()) / 10, 'f', 1));
    return inUnits(std::chrono::ceil<std::chrono::seconds>(left), 2);
}

QString format::age(Duration since)
{
    if (since < 1s)
        return Format::tr("just now");
    return Format::tr("%1 ago").arg(inUnits(std::chrono::floor<std::chrono::seconds>(since), 1));
}

QString format::time(WallTime time)
{
    const QDateTime local = toDateTime(time).toLocalTime();
    return local.toString(local.date() == QDate::currentDate() ? u"HH:mm:ss" : u"yyyy-MM-dd HH:mm:ss");
}

QString format::count(qint64 number)
{
    return QLocale().toString(number);
}

QString format::compactCount(qint64 number)
{
    const auto scaled = [&](double unit) {
        const double part = double(number) / unit;
        return shortDecimal(part, part < 100 ? 1 : 0);
    };
    if (number < 1000)
        return count(number);
    //: Thousands, as in "12.3k".
    return number < 999'500 ? Format::tr("%1k").arg(scaled(1e3))
                            //: Millions, as in "1.2M".
                            : Format::tr("%1M").arg(scaled(1e6));
}

QString format::rate(double perSecond)
{
    if (perSecond < 10)
        return shortDecimal(perSecond, perSecond < 0.1 ? 3 : 2);
    return shortDecimal(perSecond, perSecond < 100 ? 1 : 0);
}

QString format::percent(double ratio)
{
    //: A percentage, such as "12.5%".
    return Format::tr("%1%").arg(shortDecimal(ratio * 100, ratio < 0.001 ? 3 : 1));
}

QString format::value(const QByteArray& json, const QByteArray& metadata)
{
    constexpr size_t shownBytes = 300;
    if (json.isEmpty())
        return {};
    QString text = excerpt(view(json), shownBytes);
    if (text.contains(u'\\'))
        text = readableJson(text.toUtf8());
    const QString symbol = typeOf(view(json)) == JsonType::Number ? unitOf(metadata) : QString();
    return symbol.isEmpty() ? text : text + u' ' + symbol;
}

QString format::branch(const QByteArray& branch)
{
    if (branch.isEmpty())
        return Format::tr("All registers");
    const bool hasFinalDot = branch.size() > 1 && branch.endsWith('.');
    return excerpt(view(branch).substr(0, branch.size() - hasFinalDot), limits::nameBytes);
}

QString format::stateName(const Row& row)
{
    if (row.missing)
        return Format::tr("Silent");
    if (row.state == State::Active)
        return Format::tr("Live");
    return row.expected ? Format::tr("Not heard") : Format::tr("Expired");
}

QString format::eventName(EventType type)
{
    switch (type) {
    case EventType::Created:
        return Format::tr("New or back");
    case EventType::Expired:
        return Format::tr("Silent or expired");
    case EventType::Withdrawn:
        return Format::tr("Withdrawn");
    case EventType::Removed:
        return Format::tr("Removed");
    case EventType::Set:
        //: An event: the value was set.
        return Format::tr("Set");
    case EventType::Held:
        return Format::tr("Held");
    case EventType::Released:
        return Format::tr("Released");
    case EventType::Requested:
        return Format::tr("Requested");
    case EventType::Dismissed:
        return Format::tr("Dismissed");
    case EventType::Muted:
        return Format::tr("Muted");
    case EventType::Expected:
        return Format::tr("Expected");
    case EventType::Unmuted:
        return Format::tr("Unmuted");
    }
    return {};
}

QString format::eventName(const Event& event)
{
    const bool isOfSilence = event.length > Duration::zero();
    if (event.type == EventType::Created)
        return isOfSilence ? Format::tr("Back", "a register") : Format::tr("New");
    if (event.type == EventType::Expired)
        return isOfSilence ? Format::tr("Silent") : Format::tr("Expired");
    return eventName(event.type);
}

QString format::eventDetail(const Event& event)
{
    QStringList parts;
    if (event.blind)
        parts += Format::tr("TTL ran out in or after a blind spot");
    else if (!event.by.isEmpty())
        parts += Format::tr("by %1").arg(excerpt(view(event.by)));
    else if (event.cause == Cause::Operator)
        parts += Format::tr("by an operator");
    else if (event.cause == Cause::Memory)
        parts += Format::tr("to make room");
    else if (event.cause == Cause::Timeout)
        parts += Format::tr("time was up");
    if (!event.note.isEmpty())
        parts += quotedNote(event.note);
    if (event.length > Duration::zero() && event.type != EventType::Expired)
        parts += (event.type == EventType::Created ? Format::tr("after %1") : Format::tr("for %1"))
                     .arg(duration(event.length));
    if (!event.value.isEmpty()) {
        const QString text = value(event.value, event.metadata);
        const bool isEnd = event.type == EventType::Expired || event.type == EventType::Withdrawn ||
                           event.type == EventType::Removed;
        // It comes first, unless it is so long that it would push out who did it and why.
        parts.insert(text.size() <= 30 ? 0 : parts.size(),
                     isEnd ? Format::tr("last value %1").arg(text) : text);
    }
    return parts.join(u" · ");
}

QString format::acknowledgement(const Acknowledgement& acknowledged)
{
    QStringList parts{time(acknowledged.time)};
    if (!acknowledged.by.isEmpty())
        parts += excerpt(view(acknowledged.by));
    if (!acknowledged.note.isEmpty())
        parts += quotedNote(acknowledged.note);
    return parts.join(u" · ");
}

QString format::toolTip(const QString& plainText)
{
    // Qt wraps rich tooltips narrowly, which suits only long texts.
    return QString("<p style='white-space:%1'>%2</p>")
        .arg(plainText.size() > 200 ? "pre-wrap" : "pre", plainText.toHtmlEscaped());
}

} // namespace regwatch::ui
