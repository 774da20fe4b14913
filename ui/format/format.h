#pragma once

#include "core/base/row.h"

#include <QString>

/// Texts for people, in the current language and locale. All are plain text, toolTip() aside.
namespace regwatch::ui::format {

/// At most two units: "250 ms", "1.5 s", "42 s", "3 min 5 s", "2 h", "4 d 3 h".
QString duration(Duration length);
/// Time left, rounded up to what a countdown shows: "1.2 s", "42 s", "3 min 5 s".
QString countdown(Duration left);
/// "just now", "12 s ago", "3 min ago", "2 h ago", "4 d ago".
QString age(Duration since);
/// Local time to the second, with the date unless that is today.
QString time(WallTime time);

/// "100,000"
QString count(qint64 number);
/// "950", "12.3k", "1.2M"
QString compactCount(qint64 number);
/// Three digits or so and no unit: "0", "0.25", "12.5", "1,250".
QString rate(double perSecond);
/// 0.125 is "12.5%".
QString percent(double ratio);

/// JSON on one line, shortened, with numbers exactly as sent, and a number's unit: "21.50 °C".
QString value(const QByteArray& json, const QByteArray& metadata = {});
/// "site3.gw7" for "site3.gw7."; "All registers" for the empty branch.
QString branch(const QByteArray& branch);

/// "Live", "Silent", "Not heard" or "Expired".
QString stateName(const Row& row);
/// Of all events of a type, and of one: a register that is created is "New" or "Back".
QString eventName(EventType type);
QString eventName(const Event& event);
/// An event's cause, author, note, length and value, as far as it has them.
QString eventDetail(const Event& event);
/// When, by whom and why, as far as it says.
QString acknowledgement(const Acknowledgement& acknowledged);

/// Wraps users' text so that a tooltip shows it as it is and never as markup.
QString toolTip(const QString& plainText);

} // namespace regwatch::ui::format
