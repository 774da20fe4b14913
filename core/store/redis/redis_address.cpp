#include "core/store/redis/redis_address.h"

#include "core/base/error.h"

#include <QRegularExpression>
#include <QUrl>

namespace regwatch {
namespace {

constexpr quint16 redisPort = 6379;
constexpr quint16 sentinelPort = 26379;

[[noreturn]] void refuseAddress(const QString& cause)
{
    throw Error(Message::tr("--store: %1").arg(cause));
}

std::string percentDecoded(const QString& text)
{
    static const QRegularExpression strayPercent("%(?![0-9A-Fa-f]{2})");
    if (text.contains(strayPercent))
        refuseAddress(Message::tr("write a percent sign in a Redis address as %25"));
    return QByteArray::fromPercentEncoding(text.toUtf8()).toStdString();
}

RedisEndpoint parseEndpoint(const QString& text, quint16 defaultPort)
{
    QUrl url;
    url.setAuthority(text.trimmed(), QUrl::StrictMode);
    if (!url.isValid() || url.host().isEmpty() || url.port() == 0)
        refuseAddress(Message::tr("the Redis address needs HOST or HOST:PORT, with a port from 1 to 65535"));
    return {url.host(), quint16(url.port(defaultPort))};
}

void parseCredentials(const QString& text, RedisAddress& address)
{
    const qsizetype colon = text.indexOf(':');
    address.user = percentDecoded(text.left(colon));
    if (colon >= 0)
        address.password = percentDecoded(text.mid(colon + 1));
    if (address.password.empty())
        address.password = qEnvironmentVariable("REGWATCH_REDIS_PASSWORD").trimmed().toStdString();
    // Some clients take a lone word for the password and others for the user.
    if (!address.user.empty() && address.password.empty()) {
        refuseAddress(Message::tr("the Redis address has a user but no password; write USER:PASSWORD@ or "
                                  ":PASSWORD@, or set REGWATCH_REDIS_PASSWORD"));
    }
    address.sentinelPassword = qEnvironmentVariable("REGWATCH_SENTINEL_PASSWORD").trimmed().toStdString();
}

void parsePath(QStringList parts, bool withSentinel, RedisAddress& address)
{
    if (withSentinel && parts.isEmpty())
        refuseAddress(
            Message::tr("name the primary that the Sentinels watch: redis+sentinel://HOST:PORT/NAME"));
    if (withSentinel)
        address.primaryName = percentDecoded(parts.takeFirst());
    bool isNumber = true;
    if (!parts.isEmpty())
        address.database = parts.first().toUInt(&isNumber);
    if (!isNumber || parts.size() > 1)
        refuseAddress(Message::tr("the Redis database must be a number, as in redis://HOST:PORT/0"));
}

void parseOptions(const QString& query, RedisAddress& address)
{
    static const QRegularExpression option(R"(^prefix=([\w.:{}-]*[\w.{}-]):?$)",
                                           QRegularExpression::CaseInsensitiveOption);
    if (query.isEmpty())
        return;
    const QRegularExpressionMatch match = option.match(QString::fromStdString(percentDecoded(query)));
    if (!match.hasMatch())
        refuseAddress(
            Message::tr("the only Redis option is ?prefix=NAME, of letters, digits and _ . : - { }"));
    address.prefix = match.captured(1).toStdString();
}

} // namespace

QString RedisEndpoint::toString() const
{
    return (host.contains(':') ? '[' + host + ']' : host) + ':' + QString::number(port);
}

bool RedisAddress::hasRedisScheme(const QString& text)
{
    static const QRegularExpression scheme(R"(^(redis|valkey)s?(\+sentinel)?://)",
                                           QRegularExpression::CaseInsensitiveOption);
    return text.contains(scheme);
}

RedisAddress RedisAddress::parse(const QString& text)
{
    const QString scheme = text.section("://", 0, 0).toLower();
    const bool withSentinel = scheme.endsWith("+sentinel");
    if (scheme.startsWith("rediss") || scheme.startsWith("valkeys"))
        refuseAddress(Message::tr("TLS to Redis is not supported; use redis:// through a local TLS tunnel"));

    // Not QUrl: it takes no list of hosts, and people paste passwords with @, / and # in them.
    RedisAddress address;
    const QString rest = text.section("://", 1);
    const qsizetype at = rest.lastIndexOf('@');
    parseCredentials(rest.left(std::max<qsizetype>(at, 0)), address);
    const QString location = rest.mid(at + 1).section('?', 0, 0);
    parseOptions(rest.mid(at + 1).section('?', 1), address);
    for (const QString& endpoint : location.section('/', 0, 0).split(','))
        address.endpoints.append(parseEndpoint(endpoint, withSentinel ? sentinelPort : redisPort));
    if (!withSentinel && address.endpoints.size() > 1)
        refuseAddress(Message::tr("redis:// takes one host; for fail-over use redis+sentinel://"));
    parsePath(location.section('/', 1).split('/', Qt::SkipEmptyParts), withSentinel, address);
    return address;
}

QString RedisAddress::toString() const
{
    QStringList hosts;
    for (const RedisEndpoint& endpoint : endpoints)
        hosts.append(endpoint.toString());
    QString text = (usesSentinel() ? "redis+sentinel://" : "redis://") + hosts.join(',');
    if (usesSentinel())
        text += '/' + excerpt(primaryName);
    text += '/' + QString::number(database);
    if (prefix != RedisAddress().prefix)
        text += "?prefix=" + QString::fromStdString(prefix);
    return text;
}

} // namespace regwatch
