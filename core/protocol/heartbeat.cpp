#include "core/protocol/heartbeat.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/names.h"
#include "core/base/text.h"
#include "core/protocol/heartbeat_parameters.h"
#include "core/text/duration.h"
#include "core/text/typed_value.h"

namespace regwatch {
namespace {

/// What is kept of a value that is too large. A job's output tells how it went at its end.
constexpr size_t keptTailBytes = 64 * limits::KiB;
/// The rest is left for the metadata.
constexpr size_t largestHeartbeatValue = limits::registerBytes - 64 * limits::KiB;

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
    return parseTtlOrZero(text);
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

    const HeartbeatParameters parameters(query, body);
    if (parameters.value)
        heartbeat.value = heartbeatValue(*parameters.value);
    else if (!parameters.otherBody.empty())
        heartbeat.value = heartbeatValue(parameters.otherBody);
    if (parameters.ttl)
        heartbeat.ttl = heartbeatTtl(*parameters.ttl);
    if (parameters.unit)
        heartbeat.unit = toString(*parameters.unit).trimmed().toUtf8();
    return heartbeat;
}

std::string heartbeatToken(std::string_view query, std::string_view body)
{
    std::string token = HeartbeatParameters(query, body).token.value_or("");
    std::ranges::replace(token, ' ', '+'); // no token has a space, but one in Base64 has plus signs
    return token;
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
