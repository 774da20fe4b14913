#include "core/mqtt/broker.h"

#include "core/base/error.h"
#include "core/base/missing_secrets.h"

#include <QRegularExpression>
#include <QUrl>

#include <mosquitto.h>

namespace regwatch::mqtt {
namespace {

constexpr int plainPort = 1883;
constexpr int tlsPort = 8883;

} // namespace

Broker Broker::of(const MqttSettings& settings)
{
    if (settings.url.isEmpty())
        throw Error(Message::tr("no broker is configured"));
    if (lacksSecrets(settings))
        throw Error(Message::tr("a backup holds no passwords; enter the broker's again"));
    // Not QUrl for the whole: it refuses the signs that passwords are full of.
    static const QRegularExpression form(R"(^(?:(\w+)://)?(?:([^:]*)(?::(.*))?@)?([^/@]*)/?$)");
    const QRegularExpressionMatch parts = form.match(QString::fromUtf8(settings.url).trimmed());
    const QString scheme = parts.captured(1).toLower();
    QUrl url;
    url.setAuthority(parts.captured(4), QUrl::StrictMode);
    if (!QStringList{"", "mqtt", "mqtts"}.contains(scheme) || !url.isValid() || url.host().isEmpty() ||
        url.port() == 0) {
        throw Error(Message::tr("write the broker as HOST, mqtt://HOST:PORT or mqtts://USER@HOST:PORT"));
    }

    const auto given = [&parts](int part, const QByteArray& otherwise) {
        return parts.capturedLength(part) > 0 ? QByteArray::fromPercentEncoding(parts.captured(part).toUtf8())
                                              : otherwise;
    };
    const bool usesTls = scheme == "mqtts";
    Broker broker{.host = url.host(QUrl::EncodeUnicode).toUtf8(),
                  .port = url.port(usesTls ? tlsPort : plainPort),
                  .usesTls = usesTls,
                  .user = given(2, settings.user),
                  .password = given(3, settings.password),
                  .caCertificate = settings.caCertificate,
                  .filters = settings.topics.isEmpty() ? QByteArrayList{"#"} : settings.topics};
    if (broker.user.isEmpty() && !broker.password.isEmpty())
        throw Error(Message::tr("a password needs a user; write the broker as USER@HOST"));
    if (!usesTls && !broker.caCertificate.isEmpty())
        throw Error(Message::tr("a CA certificate is for TLS; write the broker as mqtts://HOST"));
    return broker;
}

QString Broker::url() const
{
    QUrl url;
    url.setScheme(usesTls ? "mqtts" : "mqtt");
    url.setHost(QString::fromUtf8(host));
    url.setPort(port);
    return url.toString();
}

bool isSubscribed(const QList<QByteArray>& filters, const std::string& topic)
{
    return filters.isEmpty() || std::ranges::any_of(filters, [&topic](const QByteArray& filter) {
               bool matches = false;
               mosquitto_topic_matches_sub(filter.constData(), topic.c_str(), &matches);
               return matches;
           });
}

} // namespace regwatch::mqtt
