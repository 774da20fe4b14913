#include "core/http/tokens.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/names.h"
#include "core/base/text.h"
#include "core/http/head.h"

#include <QCryptographicHash>
#include <QFile>
#include <QRegularExpression>
#include <QTextStream>

#include <cstring>

namespace regwatch::http {
namespace {

constexpr qint64 largestTokensFile = 16 * limits::MiB;
constexpr qsizetype longestTokenName = 100;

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

/// Reads what follows the token on its line. A slip must never leave a token less confined than was meant.
void readOptions(const QString& text, Token& token)
{
    static const QRegularExpression option(
        R"re(\s*(?:(name|prefix)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"'=“„‘#][^\s=]*))(?=\s|$)|#.*|$))re",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    for (qsizetype at = 0; at < text.size();) {
        const auto match = option.match(text, at, QRegularExpression::NormalMatch,
                                        QRegularExpression::AnchorAtOffsetMatchOption);
        if (!match.hasMatch()) {
            throw Error(
                Message::tr("only name=WHO and prefix=BRANCH can follow the token; a token cannot contain "
                            "spaces, and a name or prefix with spaces needs straight quotes"));
        }
        at = match.capturedEnd();
        const QString key = match.captured(1).toLower();
        if (key.isEmpty())
            continue;
        QByteArray& value = key == u"name" ? token.name : token.branch;
        if (!value.isEmpty())
            throw Error(Message::tr("%1= is given twice").arg(key));
        const QString typed = match.captured(match.lastCapturedIndex());
        value = typed.toUtf8();
        try {
            checkName(view(value));
        } catch (const Error&) {
            throw Error(Message::tr("%1= is empty, too long or has a control character").arg(key));
        }
        if (typed.contains(QChar::ReplacementCharacter))
            throw Error(Message::tr("%1= is not UTF-8; save the file in that encoding").arg(key));
    }
    if (token.name.size() > longestTokenName)
        throw Error(Message::tr("%1= is empty, too long or has a control character").arg("name"));
    if (token.branch.endsWith('*') || token.branch.contains(','))
        throw Error(Message::tr("prefix= takes one branch without wildcards, like prefix=site3"));
}

QByteArray basicPassword(std::string_view credentials)
{
    const QByteArray userAndPassword = QByteArray::fromBase64(toBytes(credentials));
    const qsizetype colon = userAndPassword.indexOf(':');
    return colon < 0 ? QByteArray() : userAndPassword.mid(colon + 1);
}

} // namespace

Tokens::Tokens(const QString& path)
{
    static const QRegularExpression parts(R"(^\s*(\S*)\s*(\S*)(.*)$)",
                                          QRegularExpression::UseUnicodePropertiesOption |
                                              QRegularExpression::DotMatchesEverythingOption);
    // "operator # to do" must not make "#" a token, nor "device name=gw" that name.
    static const QRegularExpression noToken("^($|#|name=|prefix=)",
                                            QRegularExpression::CaseInsensitiveOption);
    int number = 0;
    for (const QString& line : readLines(path)) {
        ++number;
        const QStringList words = parts.match(line).capturedTexts();
        if (words.value(1).isEmpty() || words[1].startsWith('#'))
            continue;
        try {
            const auto role = roleCalled(words[1]);
            const QString secret = words.value(2);
            if (!role)
                throw Error(
                    Message::tr("a line starts with viewer, device or operator, followed by the token"));
            if (secret.contains(noToken))
                throw Error(Message::tr("the token is missing (one cannot start with #, name= or prefix=)"));
            Token token{*role};
            readOptions(words.value(3), token);
            if (!std::ranges::all_of(secret, [](QChar c) { return c > u' ' && c <= u'~'; }))
                throw Error(Message::tr("a token consists of ASCII letters, digits and punctuation"));
            const auto [place, isNew] = places_.emplace(digestOf(secret.toLatin1()), tokens_.size());
            if (isNew)
                tokens_.push_back(token);
            else if (tokens_[place->second] != token)
                throw Error(Message::tr("an earlier line gives this token another role, name or prefix"));
            learnToHide(secret);
        } catch (const Error& fault) {
            throw Error(Message::tr("Tokens file %1, line %2: %3")
                            .arg(path, QString::number(number), fault.message()));
        }
    }
    if (tokens_.empty())
        throw Error(
            Message::tr("The tokens file %1 has no tokens: write one ROLE TOKEN pair a line").arg(path));
}

Tokens::Digest Tokens::digestOf(QByteArrayView token)
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    hash.addData(token);
    Digest digest{};
    std::memcpy(digest.data(), hash.resultView().data(), sizeof digest);
    return digest;
}

void Tokens::learnToHide(const QString& secret)
{
    // Anything shorter turns up in ordinary text, where hiding it would give it away.
    constexpr size_t shortestHidden = 6;
    static const QRegularExpression endOfPath("[=&;?#]");
    for (const QByteArray& part : {secret.toLatin1(), secret.section(endOfPath, 0, 0).toLatin1()}) {
        if (size_t(part.size()) < (part.size() == secret.size() ? shortestHidden : longerThanWords))
            continue;
        // As typed, as escaped for a URL, and as read from a query.
        for (const QByteArray& spelling : {part, part.toPercentEncoding(), part.toPercentEncoding("/"),
                                           QByteArray(part).replace('+', ' ')})
            hashesByLength_[size_t(spelling.size())].insert(hashText(view(spelling.toLower())));
    }
}

QByteArray Tokens::hide(const QByteArray& text, size_t shortest) const
{
    const QByteArray lowerCase = text.toLower();
    QByteArray shown;
    for (size_t at = 0; at < size_t(text.size());) {
        const std::string_view rest = view(lowerCase).substr(at);
        const auto found = std::find_if(
            hashesByLength_.lower_bound(rest.size()), hashesByLength_.end(), [rest](const auto& known) {
                return known.second.contains(hashText(rest.substr(0, known.first)));
            });
        if (found == hashesByLength_.end() || found->first < shortest) {
            shown += text[qsizetype(at++)];
        } else {
            shown += "<token>";
            at += found->first;
        }
    }
    return shown;
}

const Token* Tokens::find(std::string_view authorization) const
{
    const std::string_view scheme = takeUntil(authorization, ' ');
    const std::string_view credentials = trimmed(authorization);
    auto found = places_.end();
    if (equalsIgnoringCase(scheme, "Bearer"))
        found = places_.find(digestOf(credentials));
    else if (equalsIgnoringCase(scheme, "Basic"))
        found = places_.find(digestOf(basicPassword(credentials)));
    return found == places_.end() ? nullptr : &tokens_[found->second];
}

} // namespace regwatch::http
