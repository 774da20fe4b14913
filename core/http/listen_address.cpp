#include "core/http/listen_address.h"

#include "core/base/error.h"

#include <QHostInfo>
#include <QRegularExpression>

#include <algorithm>

namespace regwatch::http {
namespace {

constexpr quint16 defaultPort = 8080;

QList<QHostAddress> resolveHost(const QString& host)
{
    if (host == u"localhost")
        return {QHostAddress(QHostAddress::LocalHost), QHostAddress(QHostAddress::LocalHostIPv6)};
    if (host.isEmpty() || host == u"*" || host == u"::")
        return {QHostAddress(QHostAddress::Any)};
    if (const QHostAddress address(host); !address.isNull())
        return {address};
    const QHostInfo found = QHostInfo::fromName(host);
    if (found.addresses().isEmpty())
        throw Error(Message::tr("cannot listen on \"%1\": %2").arg(host, found.errorString()));
    return found.addresses();
}

} // namespace

bool ListenAddress::isLoopback() const
{
    return std::ranges::all_of(hosts, &QHostAddress::isLoopback);
}

ListenAddress parseListenAddress(const QString& typed)
{
    const QString text = typed.trimmed().toLower();
    if (text.isEmpty())
        return {resolveHost("localhost"), defaultPort};

    static const QRegularExpression form(
        R"(^(?:http://)?(?:\[(?<v6>[0-9a-f:.]+(?:%[\w.-]+)?)\]|(?<host>[\w.*-]*))\s*(?::\s*(?<port>\d+))?/?$)");
    const QRegularExpressionMatch match = form.match(text);
    const QString host = match.captured("v6") + match.captured("host");
    const QString shown = excerpt(typed.trimmed().toStdString());
    if (!match.hasMatch() || (host.isEmpty() && !match.hasCaptured("port"))) {
        throw Error(
            Message::tr("cannot listen on \"%1\": write HOST:PORT, such as localhost:8080, [::1]:8080, "
                        "or :8080 for all addresses")
                .arg(shown));
    }
    if (!host.isEmpty() && !match.hasCaptured("port") &&
        std::ranges::all_of(host, [](QChar c) { return c.isDigit(); })) {
        throw Error(Message::tr("cannot listen on \"%1\": write localhost:%1 for this machine alone, "
                                "or :%1 for all addresses")
                        .arg(shown));
    }
    bool fits = true;
    const quint16 port = match.hasCaptured("port") ? match.captured("port").toUShort(&fits) : defaultPort;
    if (!fits)
        throw Error(Message::tr("cannot listen on \"%1\": the highest port is 65535").arg(shown));
    return {resolveHost(host), port};
}

QString authority(const QHostAddress& host, quint16 port)
{
    const QString name = host.protocol() == QAbstractSocket::AnyIPProtocol ? QString() : host.toString();
    return (name.contains(':') ? '[' + name + ']' : name) + ':' + QString::number(port);
}

QByteArray shownAddress(const QHostAddress& address)
{
    bool isIpv4 = false;
    const QHostAddress ipv4(address.toIPv4Address(&isIpv4));
    return address.isNull() ? "unknown" : (isIpv4 ? ipv4 : address).toString().toLatin1();
}

} // namespace regwatch::http
