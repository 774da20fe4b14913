#include "core/client/server_url.h"

#include "core/base/error.h"
#include "core/base/text.h"

namespace regwatch {

QUrl parseServerUrl(const QString& text)
{
    QString address = text.trimmed();
    if (address.toLongLong() > 0)
        address.prepend(':');
    if (address.startsWith(':'))
        address.prepend("localhost");
    const bool hasScheme = address.contains(":/");
    QUrl url(hasScheme ? address : "http://" + address, QUrl::StrictMode);

    // Checked first, so that no message repeats a secret.
    if (address.contains('@') || address.contains('?')) {
        throw Error(Message::tr("a server's address cannot hold a password or a query; "
                                "give a token in REGWATCH_TOKEN"));
    }
    if (!url.isValid() || url.host().isEmpty() || url.hasFragment() || url.port() == 0 ||
        (url.scheme() != "http" && url.scheme() != "https")) {
        throw Error(Message::tr("\"%1\" is not a server's address; write it like %2")
                        .arg(excerpt(view(text.toUtf8())), "http://localhost:8080"));
    }
    if (!hasScheme)
        url.setPort(url.port(8080));
    QString path = url.path(QUrl::FullyEncoded);
    while (path.endsWith('/'))
        path.chop(1);
    url.setPath(path, QUrl::StrictMode);
    return url;
}

} // namespace regwatch
