#include "core/mqtt/conventions.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/text/json_text.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <array>

namespace regwatch::mqtt {
namespace {

struct Convention {
    Purpose purpose;
    const char* topic;       ///< a regular expression for all of it
    const char* device = ""; ///< with \1 and \2 for its groups
    bool needsObject = false;
};

/// The first that fits counts.
constexpr auto conventions = [] {
    using enum Purpose;
    return std::to_array<Convention>({
        // Home Assistant. Its own status says nothing of the devices that publish below its topic.
        {Discovery, "homeassistant/.+/config"},
        {Availability, "(homeassistant/status)", "\\1"},
        // Zigbee2MQTT, whose base topic can be changed.
        {Bridge, "(.+)/bridge/state", "\\1"},
        {Ignored, "zigbee2mqtt[^/]*/bridge/.+"},
        {Ignored, ".+/bridge/(converters|definitions|devices|event|extensions|groups|health|info|logging)"},
        {Ignored, ".+/bridge/(request|response)/.+"},
        // Commands in any fleet, and what Tasmota, ESPHome, Shelly and Homie tell of themselves.
        {Ignored, R"((.*/)?cmnd/.*|.+/(set|get|command)(/.*)?|.+(?<!/events)/rpc)"},
        {Ignored, "(tasmota/discovery|esphome/discover|esphome/ping|shellies/announce)(/.*)?"},
        {Ignored, R"(.+/\$(?!state$|stats/).*)"},
        // Last wills. Tasmota's two levels may come in either order.
        {Availability, "(.+)/tele/LWT", "\\1"},
        {Availability, R"((.+)/(availability|status|online|LWT|\$state))", "\\1"},
        // Data. Zigbee2MQTT's names may hold slashes, but only a device's own topic has a JSON object.
        {Data, "(zigbee2mqtt[^/]*/.+)", "\\1", true},
        {Data, R"(((?:.+/)?)(?:tele|stat)/(.+)/[A-Z][A-Z\d_]+)", "\\1tele/\\2"},
        {Data, R"((.+)/(?:tele|stat)/[A-Z][A-Z\d_]+)", "\\1"},
        {Data, "(shellies/[^/]+|homie/(?:5/)?[^/]+)/.+", "\\1"},
        {Data, R"((.+)/(?:events/rpc|status/\w+:\d+))", "\\1"},
    });
}();

struct PresenceWord {
    std::string_view word;
    Presence presence;
    std::string_view topicEnd; ///< where the word could mean something else on another topic
};

constexpr auto presenceWords = std::to_array<PresenceWord>({
    {"online", Presence::Online},
    {"offline", Presence::Offline},
    {"true", Presence::Online, "/online"},
    {"false", Presence::Offline, "/online"},
    {"init", Presence::Online, "/$state"},
    {"ready", Presence::Online, "/$state"},
    {"alert", Presence::Online, "/$state"},
    {"sleeping", Presence::Sleeping, "/$state"},
    {"lost", Presence::Offline, "/$state"},
    {"disconnected", Presence::Offline, "/$state"},
});

/// Discovery keys have a long and a short form, and a device's entities inherit them.
QJsonValue setting(const QJsonObject& entity, const QJsonObject& device, const char* key,
                   const char* shortKey)
{
    for (const QJsonObject* object : {&entity, &device}) {
        for (const QLatin1String name : {QLatin1String(key), QLatin1String(shortKey)}) {
            if (object->contains(name))
                return object->value(name);
        }
    }
    return {};
}

} // namespace

Meaning meaningOf(const Publication& message)
{
    static const auto expressions = [] {
        std::array<QRegularExpression, conventions.size()> compiled;
        std::ranges::transform(conventions, compiled.begin(), [](const Convention& convention) {
            return QRegularExpression(QRegularExpression::anchoredPattern(QLatin1String(convention.topic)));
        });
        return compiled;
    }();
    if (message.topic.size() > limits::nameBytes) // it can be no register, and the expressions would be slow
        return {};
    QString topic = toString(message.topic);
    for (size_t row = 0; row < conventions.size(); ++row) {
        const Convention& convention = conventions[row];
        if ((!convention.needsObject || message.value.startsWith('{')) && topic.contains(expressions[row]))
            return {convention.purpose, topic.replace(expressions[row], convention.device).toStdString()};
    }
    return {};
}

Presence presenceIn(const Publication& message)
{
    if (size_t(message.value.size()) > limits::KiB)
        return Presence::Unknown;
    const std::string word = message.value.startsWith('{')
                                 ? QJsonDocument::fromJson(message.value)["state"].toString().toStdString()
                                 : unquoted(message.value);
    const auto* found = std::ranges::find_if(presenceWords, [&](const PresenceWord& known) {
        return equalsIgnoringCase(word, known.word) && message.topic.ends_with(known.topicEnd);
    });
    return found == presenceWords.end() ? Presence::Unknown : found->presence;
}

std::map<std::string, Duration> declaredTtls(const Publication& discovery)
{
    constexpr double mostSeconds = 1e9;
    std::map<std::string, Duration> ttls;
    const QJsonObject device = QJsonDocument::fromJson(discovery.value).object();
    QJsonObject entities = setting(device, {}, "components", "cmps").toObject();
    if (entities.isEmpty())
        entities.insert("", device);
    for (const QJsonValue value : std::as_const(entities)) {
        const QJsonObject entity = value.toObject();
        const double seconds = setting(entity, {}, "expire_after", "exp_aft").toVariant().toDouble();
        QString topic = setting(entity, device, "state_topic", "stat_t").toString();
        const QString base = setting(entity, device, "~", "~").toString();
        if (topic.startsWith('~'))
            topic.replace(0, 1, base);
        else if (topic.endsWith('~'))
            topic = topic.chopped(1) + base;
        if (!topic.isEmpty() && seconds >= 1 && seconds <= mostSeconds) {
            Duration& ttl = ttls.try_emplace(topic.toStdString(), Duration::max()).first->second;
            ttl = std::min<Duration>(ttl, 1s * qint64(seconds));
        }
    }
    return ttls;
}

} // namespace regwatch::mqtt
