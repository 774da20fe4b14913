#include "core/protocol/heartbeat.h"

#include "core/base/error.h"
#include "core/base/names.h"
#include "core/base/text.h"
#include "core/protocol/query.h"
#include "core/text/duration.h"
#include "core/text/typed_value.h"

#include <QRegularExpression>

namespace regwatch {
namespace {

/// What is kept of a value that is too large. A job's output tells how it went at its end.
constexpr size_t keptTailBytes = 64 * limits::KiB;
/// The rest is left for the metadata.
constexpr size_t largestHeartbeatValue = limits::registerBytes - 64 * limits::KiB;

std::string_view withoutSpaceAround(std::string_view text)
{
    const QByteArrayView inner = QByteArrayView(withoutByteOrderMark(text)).trimmed();
    return {inner.data(), size_t(inner.size())};
}

/// Content-Type does not tell: curl and wget call every body a form.
bool isHeartbeatForm(std::string_view body)
{
    static const QRegularExpression form(R"(^(?=[\w.-]+=)(.*&)?(value|ttl|unit|token)=)",
                                         QRegularExpression::CaseInsensitiveOption |
                                             QRegularExpression::DotMatchesEverythingOption);
    return body.size() <= Heartbeat::largestForm && body.find('=') != std::string_view::npos &&
           QString::fromLatin1(body.data(), qsizetype(body.size())).contains(form);
}

/// These are typed into a shell, so "unit=%" is taken as it stands, and a second "?" before the token as "&".
Query heartbeatParameters(std::string_view query, std::string_view form)
{
    const std::string typed = std::string(query).append(1, '&').append(form);
    const auto isHexAt = [&](size_t at) { return at < typed.size() && std::isxdigit(uchar(typed[at])) != 0; };
    std::string encoded;
    encoded.reserve(typed.size());
    for (size_t at = 0; at < typed.size(); ++at) {
        const char c = typed[at];
        if (c == '%' && !(isHexAt(at + 1) && isHexAt(at + 2)))
            encoded += "%25";
        else if ((c == '?' || c == ';') &&
                 equalsIgnoringCase(std::string_view(typed).substr(at + 1, 6), "token="))
            encoded += '&';
        else
            encoded += c;
    }
    return Query(encoded);
}

QByteArray heartbeatValue(std::string_view text)
{
    if (text.size() <= largestHeartbeatValue) {
        if (QByteArray json = jsonOrString(text); size_t(json.size()) <= largestHeartbeatValue)
            return json;
    }
    text = text.substr(text.size() - keptTailBytes);
    const auto* const start = std::ranges::find_if(text, [](uchar c) { return (c & 0xC0) != 0x80; });
    return jsonOrString("…" + std::string(start, text.end()));
}

Duration heartbeatTtl(std::string_view text)
try {
    return parseDuration(text) == 0s ? Duration() : parseTtl(text);
} catch (const Error&) {
    throw Error(Message::tr("ttl: write a length of time with its unit, such as 90s, 15m or 25h"));
}

} // namespace

Heartbeat parseHeartbeat(const QByteArrayList& arguments, std::string_view query, std::string_view body)
{
    Heartbeat heartbeat{.name = arguments.at(0), .value = "true"};
    checkName(view(heartbeat.name));
    if (arguments.size() > 1) {
        bool isNumber = false;
        const qint64 code = arguments[1].toLongLong(&isNumber);
        if (!isNumber && !equalsIgnoringCase(view(arguments[1].trimmed()), "fail")) {
            throw Error(
                Message::tr("only /fail or an exit code can follow the name; write a slash in a name as %1")
                    .arg("%2F"));
        }
        heartbeat.failed = !isNumber || code != 0;
        if (isNumber)
            heartbeat.value = QByteArray::number(code);
    }

    body = withoutSpaceAround(body);
    const bool isForm = isHeartbeatForm(body);
    const Query parameters = heartbeatParameters(query, isForm ? body : "");
    if (const auto value = parameters.value("value"))
        heartbeat.value = heartbeatValue(*value);
    else if (!isForm && !body.empty())
        heartbeat.value = heartbeatValue(body);
    if (const auto ttl = parameters.value("ttl"))
        heartbeat.ttl = heartbeatTtl(*ttl);
    if (const auto unit = parameters.value("unit"))
        heartbeat.unit = toString(*unit).trimmed().toUtf8();
    return heartbeat;
}

std::string heartbeatToken(std::string_view query, std::string_view body)
{
    if (query.empty() && body.empty())
        return {};
    body = withoutSpaceAround(body);
    std::string token(
        heartbeatParameters(query, isHeartbeatForm(body) ? body : "").value("token").value_or(""));
    std::ranges::replace(token, ' ', '+'); // no token has a space, but one in Base64 has plus signs
    return std::string(withoutSpaceAround(token));
}

QByteArray heartbeatNameIn(std::string_view path)
{
    path.remove_prefix(std::min(path.find_first_not_of('/'), path.size()));
    return takeUntil(path, '/') == "ping" ? toBytes(takeUntil(path, '/')).percentDecoded() : QByteArray();
}

QString heartbeatPath(const QByteArray& name)
{
    return "/ping/" + name.toPercentEncoding();
}

} // namespace regwatch
