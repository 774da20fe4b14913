#include "core/http/access.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/http/head.h"
#include "core/http/status.h"

#include <QUrl>

#include <algorithm>

namespace regwatch::http {
namespace {

/// "example.org.:80" gives "example.org", and "[::1]:80" gives "[::1]".
std::string_view hostName(std::string_view authority)
{
    const size_t colon = authority.rfind(':');
    if (colon != std::string_view::npos && !authority.ends_with(']'))
        authority = authority.substr(0, colon);
    if (authority.ends_with('.'))
        authority.remove_suffix(1);
    return authority;
}

bool isDottedNumber(std::string_view name)
{
    return std::ranges::all_of(name, [](char c) { return c == '.' || isDigit(c); });
}

/// The names that no DNS server can redirect, and for which browsers say where a request comes from.
/// "0.0.0.0" also reaches this machine, but is neither. Browsers always send a name.
bool isLoopbackName(std::string_view name)
{
    return name.empty() || (name.starts_with("127.") && isDottedNumber(name)) || name == "[::1]" ||
           equalsIgnoringCase(name, "localhost");
}

/// A host as it appears in a Host header, from a name, address or URL. Empty if `typed` is none of them.
QByteArray canonicalHost(const QString& typed)
{
    const bool isBareIpv6 = QHostAddress(typed).protocol() == QAbstractSocket::IPv6Protocol;
    const QString text = isBareIpv6 ? '[' + typed + ']' : typed;
    const QByteArray host =
        QUrl(text.contains("://") ? text : "http://" + text).host(QUrl::FullyEncoded).toLatin1();
    return host.contains(':') ? '[' + host + ']' : toBytes(hostName(view(host)));
}

bool isOnHost(std::string_view url, std::string_view host)
{
    const size_t scheme = url.find("://");
    if (scheme == std::string_view::npos)
        return false;
    url.remove_prefix(scheme + 3);
    return equalsIgnoringCase(url.substr(0, url.find('/')), host);
}

bool isFromAnotherSite(const Head& head)
{
    // "none" is the address bar or a bookmark. "same-site" includes other ports of localhost.
    if (!head.fetchSite.empty())
        return head.fetchSite != "none" && head.fetchSite != "same-origin";
    // Over plain HTTP, browsers send Sec-Fetch-Site to loopback names only.
    return (!head.origin.empty() && !isOnHost(head.origin, head.host)) ||
           (!head.referer.empty() && !isOnHost(head.referer, head.host));
}

} // namespace

Access::Access(const AccessOptions& options)
    : address_(parseListenAddress(options.listen)), exposed_(!address_.isLoopback()), open_(options.open),
      listenName_(canonicalHost(options.listen.trimmed()))
{
    for (const QString& typed : options.allowedHosts.join(',').split(',', Qt::SkipEmptyParts)) {
        allowedHosts_ += canonicalHost(typed.trimmed());
        if (allowedHosts_.last().isEmpty()) {
            throw Error(Message::tr("--allow-host \"%1\" is not a host name such as registry.example.org")
                            .arg(excerpt(typed.toStdString())));
        }
    }
    if (!options.tokensFile.isEmpty())
        tokens_.emplace(options.tokensFile);
    if (tokens_ || open_)
        return;
    const QString choice =
        Message::tr("Add --tokens FILE to require a token, or --open to let anyone read and "
                    "write registers.");
    if (exposed_) {
        throw Error(Message::tr("Other machines can reach %1. %2")
                        .arg(authority(address_.hosts.first(), address_.port), choice));
    }
    if (!allowedHosts_.isEmpty())
        throw Error(Message::tr("With --allow-host, other machines can reach the server through a proxy. %1")
                        .arg(choice));
}

bool Access::acceptsHost(std::string_view host) const
{
    const std::string_view name = hostName(host);
    // Devices on a network know the server by names that it cannot guess.
    if (isLoopbackName(name) || (exposed_ && allowedHosts_.isEmpty()))
        return true;
    if (exposed_ && (isDottedNumber(name) || name.starts_with('[')))
        return true;
    const auto matches = [name](const QByteArray& known) { return equalsIgnoringCase(name, view(known)); };
    return matches(listenName_) || std::ranges::any_of(allowedHosts_, matches);
}

void Access::checkSource(const Head& head) const
{
    if (!acceptsHost(head.host)) {
        throw Error(Message::tr("this server does not answer to the host \"%1\"; see its --allow-host option")
                        .arg(excerpt(hostName(head.host))),
                    Error::Kind::Denied);
    }
    if (isFromAnotherSite(head))
        throw Error(Message::tr("requests from web pages of other sites are refused"), Error::Kind::Denied);
}

void Access::checkIntent(const Head& head, bool hasTokenParameter)
{
    if (head.prefetch)
        throw Error(Message::tr("a browser's prefetch is no heartbeat"), Error::Kind::Denied);
    // A page can hold back Referer, and then its image or link looks like a typed URL. What it cannot change
    // is the browser's name, and all of them have this word. PowerShell's has only "Mozilla".
    if (head.fetchSite.empty() && !hasTokenParameter &&
        head.userAgent.find("Gecko") != std::string_view::npos) {
        throw Error(
            Message::tr("a web page may have made this browser send it; use curl, or add token= if the "
                        "server has tokens"),
            Error::Kind::Denied);
    }
}

const Token& Access::tokenOf(const Head& head) const
{
    const Token* token = tokens_ && !head.authorization.empty() ? tokens_->find(head.authorization) : nullptr;
    return token ? *token : noToken;
}

Role Access::authorize(const Head& head, const Token& token, bool fromLoopback, Role needed) const
{
    if (tokens_)
        return authorizeByToken(head, token.role, needed);

    // A proxy may pass on whatever Host its client names, and add no header. Where one is expected, nothing
    // tells its requests from local ones.
    const bool local = fromLoopback && !head.proxied && allowedHosts_.isEmpty() &&
                       (!exposed_ || isLoopbackName(hostName(head.host)));
    const Role role = local ? Role::Operator : open_ ? Role::Device : Role::Anyone;
    if (role >= needed)
        return role;
    if (!open_)
        throw Error(Message::tr("to answer through a proxy, the server needs --tokens FILE or --open"),
                    Error::Kind::Denied);
    if (!allowedHosts_.isEmpty())
        throw Error(Message::tr("with --allow-host, operator actions need the server to have --tokens FILE"),
                    Error::Kind::Denied);
    throw Error(Message::tr("operator actions are for localhost only, unless the server has --tokens FILE"),
                Error::Kind::Denied);
}

Role Access::authorizeByToken(const Head& head, Role granted, Role needed) const
{
    if (!head.authorization.empty() && granted == Role::Anyone && needed != Role::Anyone)
        throw StatusError(401, Message::tr("the token is not valid"));
    const Role role = std::max(granted, open_ ? Role::Device : Role::Anyone);
    if (role >= needed)
        return role;
    if (granted == Role::Anyone)
        throw StatusError(401, Message::tr("a token is needed: send \"Authorization: Bearer TOKEN\""));
    throw Error(Message::tr("this needs the role %1, and the token has the role %2")
                    .arg(toString(nameOf(needed)), toString(nameOf(granted))),
                Error::Kind::Denied);
}

} // namespace regwatch::http
