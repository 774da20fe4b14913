#include "core/config/secrets.h"

#include "core/base/error.h"
#include "core/base/missing_secrets.h"
#include "core/config/fields.h"

#include <QRegularExpression>
#include <QUrl>

namespace regwatch::config {
namespace {

const QRegularExpression& placeholder()
{
    static const QRegularExpression expression("<(?:missing secret|secret(?: of (.+))?)>$");
    return expression;
}

QUrl originOf(const QString& url)
{
    return QUrl(withPlaceholderAs({}, url))
        .adjusted(QUrl::RemoveUserInfo | QUrl::RemovePath | QUrl::RemoveQuery | QUrl::RemoveFragment);
}

bool isOnlyOrigin(const QString& url)
{
    const QUrl parts(url);
    return parts.isValid() && parts.userInfo().isEmpty() && (parts.path().isEmpty() || parts.path() == "/") &&
           !parts.hasQuery() && !parts.hasFragment();
}

bool haveSameOrigin(const QString& first, const QString& second)
{
    const QUrl a = originOf(first);
    const QUrl b = originOf(second);
    const int usualPort = a.scheme() == "https" ? 443 : a.scheme() == "http" ? 80 : -1;
    return a.scheme() == b.scheme() && a.host() == b.host() && a.port(usualPort) == b.port(usualPort);
}

Draft withPlaceholders(Draft draft, const std::function<QString(const Section&)>& placeholderFor)
{
    for (Section& section : draft.sections) {
        for (const Key& key : keysOf(section)) {
            const QString text = section.text(key.name);
            if (text.isEmpty() || isMissingSecret(text))
                continue;
            if (key.form == Key::Form::Secret)
                section.set(key.name, {placeholderFor(section)});
            else if (key.form == Key::Form::Url && !isOnlyOrigin(text))
                section.set(key.name, {originOf(text).toString() + '/' + placeholderFor(section)});
        }
    }
    return draft;
}

} // namespace

Draft withSecretsHidden(Draft draft)
{
    return withPlaceholders(std::move(draft), [](const Section& section) {
        return section.name().isEmpty() ? QString("<secret>") : "<secret of " + section.name() + '>';
    });
}

Draft withSecretsMissing(Draft draft)
{
    return withPlaceholders(std::move(draft),
                            [](const Section&) { return QString::fromUtf8(missingSecret); });
}

QString withSecretKept(const Section& section, const QString& key, const Draft& present)
{
    static const QRegularExpression remnant("<secret( of |>)|<missing secret>");
    QString text = section.text(key);
    if (!text.contains(remnant))
        return text;
    const QRegularExpressionMatch found = placeholder().match(text);
    const QString before = text.left(found.capturedStart());
    if (!found.hasMatch() || !(key == "url" ? isOnlyOrigin(before) : before.isEmpty()))
        throw Error(Message::tr("mixes a hidden secret with other text; leave it as it was shown, or type "
                                "all of it again"));
    if (isMissingSecret(text))
        return text;

    const Section* owner =
        present.find(section.table, found.hasCaptured(1) ? found.captured(1) : section.name());
    if (!owner || owner->text(key).isEmpty())
        throw Error(Message::tr("stands for a secret that this server does not have; type it again"));
    if (!haveSameOrigin(section.text("url"), owner->text("url")))
        throw Error(Message::tr("the URL has another scheme, host or port now, so type this secret again"));
    return owner->text(key);
}

bool hasPlaceholder(const QString& text)
{
    return text.contains(placeholder());
}

bool isMissingSecret(const QString& text)
{
    return text.toUtf8().endsWith(missingSecret);
}

bool lacksSecrets(const Section& section)
{
    return std::ranges::any_of(section.values,
                               [](const QStringList& texts) { return isMissingSecret(texts.first()); });
}

QString withPlaceholderAs(const QString& replacement, QString text)
{
    return text.replace(placeholder(), replacement);
}

} // namespace regwatch::config
