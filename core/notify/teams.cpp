#include "core/notify/channel_type.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace regwatch {
namespace {

/// Teams drops a message of more than about 28 KB, after it has answered. JSON can double a text's size.
constexpr qsizetype mostCardTextBytes = 10'000;

/// Unlike a TextBlock, a TextRun is never read as Markdown.
QJsonObject cardParagraph(const QString& text, QJsonObject style = {})
{
    style["type"] = "TextRun";
    style["text"] = text;
    return {{"type", "RichTextBlock"}, {"inlines", QJsonArray{style}}};
}

Payload composeTeams(const Channel&, const Notice& notice)
{
    const QString text = joinLines(plainLines(notice), [](const QString& joined) {
        return joined.toUtf8().size() <= mostCardTextBytes;
    });
    QJsonArray body{cardParagraph(
        "regwatch", {{"weight", "bolder"}, {"color", needsAttention(notice) ? "attention" : "default"}})};
    for (const QString& line : text.split('\n'))
        body.append(cardParagraph(line));
    const QJsonObject card{{"$schema", "http://adaptivecards.io/schemas/adaptive-card.json"},
                           {"type", "AdaptiveCard"},
                           {"version", "1.2"},
                           {"msteams", QJsonObject{{"width", "full"}}},
                           {"body", body}};
    const QJsonObject attachment{{"contentType", "application/vnd.microsoft.card.adaptive"},
                                 {"contentUrl", QJsonValue::Null},
                                 {"content", card}};
    const QJsonObject message{{"type", "message"}, {"attachments", QJsonArray{attachment}}};
    return {QJsonDocument(message).toJson(QJsonDocument::Compact), {"Content-Type: application/json"}};
}

} // namespace

const ChannelType teamsType{composeTeams, [] {
                                return Message::tr("Teams answered HTTP %1, as it does even when its "
                                                   "workflow then fails. Look for the message in Teams.");
                            }};

} // namespace regwatch
