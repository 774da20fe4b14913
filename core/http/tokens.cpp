#include "core/http/tokens.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/http/head.h"

#include <QCryptographicHash>
#include <QFile>
#include <QRegularExpression>
#include <QTextStream>

#include <cstring>
#include <map>

namespace regwatch::http {
namespace {

constexpr qint64 largestTokensFile = 16 * limits::MiB;

QStringList readLines(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(Message::tr("Cannot read the tokens file %1: %2").arg(path, file.errorString()));
    // The stream recognises byte order marks, and with them UTF-16.
    QTextStream stream(&file);
    const QString text = stream.read(largestTokensFile);
    if (!stream.atEnd())
        throw Error(Message::tr("%1 is too large to be a tokens file").arg(path));
    static const QRegularExpression lineEnd("\r\n|\r|\n");
    return text.split(lineEnd);
}

std::optional<Role> roleCalled(const QString& name)
{
    for (const Role role : {Role::Viewer, Role::Device, Role::Operator}) {
        if (name.compare(toString(nameOf(role)), Qt::CaseInsensitive) == 0)
            return role;
    }
    return std::nullopt;
}

QByteArray presentedToken(std::string_view authorization)
{
    const std::string_view scheme = authorization.substr(0, authorization.find(' '));
    QByteArray credentials = toBytes(trimmed(authorization.substr(scheme.size())));
    if (equalsIgnoringCase(scheme, "Bearer"))
        return credentials;
    if (!equalsIgnoringCase(scheme, "Basic"))
        return {};
    const QByteArray userAndPassword = QByteArray::fromBase64(credentials);
    const qsizetype colon = userAndPassword.indexOf(':');
    return colon < 0 ? QByteArray() : userAndPassword.mid(colon + 1);
}

} // namespace

Tokens::Tokens(const QString& path)
{
    std::map<Digest, Role> roles;
    int number = 0;
    for (const QString& line : readLines(path)) {
        ++number;
        const QStringList words = line.simplified().split(' ', Qt::SkipEmptyParts);
        if (words.isEmpty() || words[0].startsWith('#'))
            continue;
        const auto refuse = [&](const QString& cause) {
            throw Error(Message::tr("Tokens file %1, line %2: %3").arg(path, QString::number(number), cause));
        };
        const auto role = roleCalled(words[0]);
        if (!role)
            refuse(Message::tr("a line starts with viewer, device or operator, followed by the token"));
        // "operator # to do" must not make "#" a token.
        if (words.size() < 2 || words[1].startsWith('#'))
            refuse(Message::tr("the token is missing (one cannot start with #)"));
        if (words.size() > 2 && !words[2].startsWith('#'))
            refuse(Message::tr("a token cannot contain spaces"));
        if (!std::ranges::all_of(words[1], [](QChar c) { return c > u' ' && c <= u'~'; }))
            refuse(Message::tr("a token consists of ASCII letters, digits and punctuation"));
        if (roles.emplace(digestOf(words[1].toLatin1()), *role).first->second != *role)
            refuse(Message::tr("an earlier line gives this token another role"));
    }
    if (roles.empty())
        throw Error(
            Message::tr("The tokens file %1 has no tokens: write one ROLE TOKEN pair a line").arg(path));
    entries_.assign(roles.begin(), roles.end());
}

Tokens::Digest Tokens::digestOf(QByteArrayView token)
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    hash.addData(token);
    Digest digest{};
    std::memcpy(digest.data(), hash.resultView().data(), sizeof digest);
    return digest;
}

std::optional<Role> Tokens::roleFor(std::string_view authorization) const
{
    const Digest presented = digestOf(presentedToken(authorization));
    unsigned found = 0;
    for (const auto& [digest, role] : entries_) {
        uint64_t difference = 0;
        for (size_t i = 0; i < digest.size(); ++i)
            difference |= digest[i] ^ presented[i];
        found |= unsigned(difference == 0) * unsigned(role);
    }
    return found == 0 ? std::nullopt : std::optional(Role(found));
}

} // namespace regwatch::http
