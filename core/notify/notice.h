#pragma once

#include "core/base/alert.h"

#include <QStringList>

#include <functional>
#include <optional>

// What a channel is to be told, and the wording that the types of channel share.
namespace regwatch {

/// Alertmanager pages only for what fires when it next looks at a group, by default within five minutes.
constexpr Duration pagesIfFiringFor = 6min;

/// For a receiver that keeps its own list of incidents.
struct MirroredIncident : Incident {
    Time created; ///< tells it from another installation's incident with the same id
    /// Its first line, if it was over before the receiver heard of it. It then closes in the future, or the
    /// receiver would tell nobody.
    std::optional<AlertGroup> missed;
};

struct Notice {
    Alert alert;
    WallTime now;
    qint64 lost = 0;                   ///< earlier alerts that were given up
    bool isTest = false;               ///< then the alert has no groups
    QList<MirroredIncident> incidents; ///< in place of an alert; see ChannelType::mirrorsIncidents
};

/// What comes before the alert's own lines: that it is a test, that it is late, or that others were lost.
QStringList openingLines(const Notice& notice);
/// The whole notice as plain text, with the ids that `regwatch ack` takes.
QStringList plainLines(const Notice& notice);
/// One short line, for a title or a subject.
QString headline(const Notice& notice);
/// Whether it tells of something that is still wrong.
bool needsAttention(const Notice& notice);

/// Joins as many lines as make a text that `fits`, and says how many it left out.
QString joinLines(QStringList lines, const std::function<bool(const QString&)>& fits);

/// Users' text with look-alikes for what a reader of plain text might still turn into a link, a mention or
/// a tag. Comparisons such as "< 10" stay as they are.
QString quotePlain(const QString& text);
/// Users' text as a code span that no chat service reads as a mention, a link or markup.
QString quoteForChat(const QString& text);

/// One line of text as the value of a header: as it is if that is safe, or else as the encoded words of
/// RFC 2047, with `separator` between them.
QByteArray headerText(const QString& text, const QByteArray& separator);

} // namespace regwatch
