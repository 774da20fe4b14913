#include "core/notify/channel_type.h"
#include "core/protocol/stats.h"
#include "core/text/alert_text.h"

namespace regwatch {
namespace {

/// Discord takes no more, and a chat message should be no longer anyway.
constexpr qsizetype mostChatCharacters = 2000;

Payload composeWebhook(const Channel& channel, const Notice& notice)
{
    const QString text =
        joinLines(openingLines(notice) + alertLines(notice.alert, {QLocale(QLocale::English), quoteForChat}),
                  [](const QString& joined) { return joined.size() <= mostChatCharacters; });
    std::string json;
    JsonWriter writer(json);
    writer.beginObject().key("text").string(view(text.toUtf8()));
    if (urlOf(channel).host() != "chat.googleapis.com") { // which refuses any field that it does not know
        writeAlert(writer, notice.alert);
        if (notice.lost > 0)
            writer.key("lost_alerts").integer(notice.lost);
        if (notice.isTest)
            writer.key("test").boolean(true);
    }
    writer.endObject();
    return {toBytes(json),
            {"Content-Type: application/json; charset=UTF-8", "Regwatch-Alert-Id: " + notice.alert.id}};
}

} // namespace

const ChannelType webhookType{composeWebhook,
                              [] { return Message::tr("The receiver took the message (HTTP %1)."); }};

} // namespace regwatch
