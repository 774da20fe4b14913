#include "core/mqtt/publication.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/json/json_reader.h"
#include "core/json/json_writer.h"
#include "core/text/typed_value.h"

#include <QDateTime>

namespace regwatch::mqtt {
namespace {

/// Leaves room for the metadata.
constexpr size_t largestValue = limits::registerBytes - 8 * limits::KiB;

/// Values are data, and so are not translated.
QByteArray described(const char* kind, std::string_view payload)
{
    return quoteJson('(' + std::to_string(payload.size()) + " bytes, " + kind + ')');
}

QByteArray valueOf(std::string_view payload)
{
    if (payload.size() > largestValue)
        return described("too large", payload);
    const std::string_view text = payload.substr(0, payload.size() - payload.ends_with('\0')); // a C string
    const auto isControl = [](uchar c) { return c < '\t' || (c > '\r' && c < ' ' && c != '\x1b'); };
    if (std::ranges::any_of(text, isControl) || !QByteArrayView(text).isValidUtf8())
        return described("binary", payload);
    const QByteArray value = jsonOrString(text);
    return size_t(value.size()) > largestValue ? described("too large", payload) : value;
}

/// Zigbee2MQTT writes it as ISO 8601 or in milliseconds since 1970, and others in seconds.
WallTime lastSeenIn(const QByteArray& value)
{
    if (!value.startsWith('{') || view(value).find("\"last_seen\"") == std::string_view::npos)
        return {};
    double milliseconds = 0;
    JsonReader reader(view(value));
    reader.object([&](std::string_view key) {
        if (key == "last_seen" && reader.peek() == JsonType::String) {
            const QDateTime time = QDateTime::fromString(toString(reader.string()), Qt::ISODateWithMs);
            milliseconds = time.isValid() ? double(time.toMSecsSinceEpoch()) : 0;
        } else if (const std::string_view json = reader.raw();
                   key == "last_seen" && typeOf(json) == JsonType::Number) {
            const double number = numberOf(json);
            milliseconds = number < 1e11 ? number * 1000 : number;
        }
    });
    // Before 2001 it is no date, but an age or a counter.
    return milliseconds > 1e12 && milliseconds < 1e14 ? WallTime(1ms * qint64(milliseconds)) : WallTime();
}

} // namespace

QByteArray registerNameOf(std::string_view topic)
{
    QByteArray name = toBytes(rootBranch) + '.';
    for (size_t index = 0; index < topic.size(); ++index) {
        const uchar c = topic[index];
        const bool isHighControl = c == 0xC2 && index + 1 < topic.size() && uchar(topic[index + 1]) < 0xA0;
        if (c == '.' || c == '%' || c < ' ' || c == 0x7F || isHighControl) {
            name += '%' + toBytes(topic.substr(index, isHighControl ? 2 : 1)).toHex('%').toUpper();
            index += isHighControl ? 1 : 0;
        } else {
            name += c == '/' ? '.' : char(c);
        }
    }
    return name;
}

Publication::Publication(std::string_view topic, std::string_view payload, bool isRetained)
    : topic(topic), value(valueOf(payload)), isRetained(isRetained), isEmpty(payload.empty()),
      lastSeen(lastSeenIn(value))
{
}

} // namespace regwatch::mqtt
