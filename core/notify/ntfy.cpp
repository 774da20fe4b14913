#include "core/notify/channel_type.h"

namespace regwatch {
namespace {

/// ntfy turns a body of this size or more into an attachment.
constexpr qsizetype ntfyAttachmentBytes = 4096;

Payload composeNtfy(const Channel&, const Notice& notice)
{
    const QString text = joinLines(plainLines(notice), [](const QString& joined) {
        return joined.toUtf8().size() < ntfyAttachmentBytes;
    });
    Payload payload{
        text.toUtf8(),
        {"Content-Type: text/plain; charset=UTF-8", "X-Title: " + headerText(headline(notice), " ")}};
    if (needsAttention(notice))
        payload.headers << "X-Priority: high" << "X-Tags: warning";
    return payload;
}

} // namespace

const ChannelType ntfyType{
    composeNtfy, [] {
        return Message::tr(
            "ntfy took the message (HTTP %1). Phones that subscribe to the topic should show it.");
    }};

} // namespace regwatch
