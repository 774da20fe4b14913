#include "core/config/checks.h"

#include "core/base/error.h"
#include "core/config/secrets.h"
#include "core/text/duration.h"
#include "core/text/value_condition.h"

#include <QRegularExpression>

namespace regwatch::config {
namespace {

void checkSize(const QString& text, size_t most)
{
    if (size_t(text.toUtf8().size()) > most)
        throw Error(Message::tr("is longer than %1 bytes").arg(most));
}

} // namespace

QUrl checkedUrl(const QString& text, const QString& scheme)
{
    static const QRegularExpression invisible(R"([\p{Z}\p{C}])");
    if (!text.startsWith(scheme + "://", Qt::CaseInsensitive) &&
        !text.startsWith(scheme + "s://", Qt::CaseInsensitive))
        throw Error(Message::tr("must start with %1s:// or %1://").arg(scheme));
    if (text.contains(invisible))
        throw Error(Message::tr("contains a space or an invisible character"));
    if (text.contains('#'))
        throw Error(Message::tr("contains a \"#\"; write it as %23"));
    QUrl url(text);
    if (!url.isValid() || url.host().isEmpty() || url.port() == 0)
        throw Error(Message::tr("has no valid host and port"));
    return url;
}

void checkText(Key::Form form, const QString& text)
{
    static const QRegularExpression control(R"([\p{Cc}\p{Zl}\p{Zp}])");
    const bool hasLines = form == Key::Form::Lines;
    const bool isPlain = form == Key::Form::Text || form == Key::Form::List;
    checkSize(text, isPlain ? limits::nameBytes : hasLines ? 32 * limits::KiB : 8 * limits::KiB);
    if (text.isEmpty())
        throw Error(Message::tr("has an empty entry"));
    if ((hasLines ? text.simplified() : text).contains(control))
        throw Error(Message::tr("contains a line end or another control character"));
}

void checkEntryName(const QString& name)
{
    checkSize(name, 100);
    if (name.startsWith('-')) // the command line would take it for an option
        throw Error(Message::tr("must not start with \"-\""));
}

void checkPattern(const QString& pattern)
{
    if (TextPattern(pattern).matchesEverything())
        throw Error(Message::tr("has an empty entry"));
}

void checkCondition(const QString& condition)
{
    // A filter that is half typed shows so at once, but a rule would just never fire, or always.
    const ValueCondition parsed(condition);
    if (!parsed.problem().isEmpty())
        throw Error(parsed.problem());
    if (!parsed.isComplete())
        throw Error(Message::tr("give a whole condition, such as %1").arg("> 30, battery < 10, = open"));

    // What is no comparison is a text to look for, which no value would ever hold in these cases.
    static const QRegularExpression quoted(R"re("(?:[^"\\]|\\.)*+"|['‘“„].*['’”“])re");
    static const QRegularExpression sign("!?[<>=≤≥≠]+");
    const QString bare = cleanedInput(condition).remove(quoted);
    const bool compares = !parsed.field().text().empty() || bare.indexOf(sign) == 0;
    if (bare.split(sign).size() > (compares ? 2 : 1))
        throw Error(Message::tr(
            "must be one comparison; put quotes around a field or a text with special characters"));
    if (condition.contains(' ') && bare.split(' ').contains(toString(Rule::unchanged), Qt::CaseInsensitive))
        throw Error(
            Message::tr("\"unchanged\" stands alone: it tests the whole value, for as long as \"for\" says"));
}

void checkLength(const QString& duration)
{
    parseLength(duration.toStdString());
}

void checkChannelUrl(Channel::Type type, const QString& url)
{
    const QString scheme = type == Channel::Type::Email ? "smtp" : "http";
    const QString path = checkedUrl(withPlaceholderAs("hidden", url), scheme).path();
    if (type == Channel::Type::Ntfy && path.count('/') == path.size())
        throw Error(Message::tr("must end in a topic, as in https://ntfy.sh/TOPIC"));
}

void checkBrokerUrl(const QString& url)
{
    checkedUrl(withPlaceholderAs("hidden", url), "mqtt");
}

void checkAddress(const QString& address)
{
    static const QRegularExpression bare(R"(^[^\p{Z}\p{C}<>,;"@]+@[^\p{Z}\p{C}<>,;"@]+$)");
    if (!address.contains(bare))
        throw Error(Message::tr("each entry must be one plain address, such as ops@example.org"));
}

void checkHasUser(const QByteArray& user)
{
    if (user.isEmpty())
        throw Error(Message::tr("needs a user to go with it"));
}

void checkToken(const QString& token)
{
    static const QRegularExpression printable("^[!-~]+$");
    if (!withPlaceholderAs("hidden", token).contains(printable))
        throw Error(Message::tr("must be ASCII without spaces, and without \"Bearer\" in front"));
}

void checkCertificate(const QString& pem)
{
    static const QRegularExpression certificate(
        R"(-----BEGIN CERTIFICATE-----\s[A-Za-z0-9+/=\s]+-----END CERTIFICATE-----)");
    if (pem.contains("PRIVATE KEY")) // a certificate is no secret, so the key would be shown
        throw Error(Message::tr("contains a private key; give the certificate alone"));
    if (!pem.contains(certificate))
        throw Error(Message::tr("must be the certificate's own text, from \"%1\" on, and not a file's name")
                        .arg("-----BEGIN CERTIFICATE-----"));
}

void checkTopicFilter(const QString& filter)
{
    static const QRegularExpression misplaced(R"([^/][+#]|\+[^/]|#.)");
    if (filter.contains(misplaced))
        throw Error(Message::tr("\"+\" must be a whole level of a topic, and \"#\" the whole last one"));
}

} // namespace regwatch::config
