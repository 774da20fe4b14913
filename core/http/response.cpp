#include "core/http/response.h"

#include "core/json/json_writer.h"

#include <QDateTime>
#include <QLocale>

#include <ctime>

#include <boost/beast/http/status.hpp>

namespace regwatch::http {
namespace {

using namespace std::string_view_literals;

std::string_view reasonPhrase(int status)
{
    // Boost has the name that 413 had before RFC 9110.
    return status == 413 ? "Content Too Large" : obsolete_reason(boost::beast::http::status(status));
}

std::string_view dateLine()
{
    thread_local struct {
        std::time_t second = 0;
        std::string text;
    } cached;
    if (const std::time_t now = std::time(nullptr); now != cached.second) {
        const QDateTime time = QDateTime::fromSecsSinceEpoch(now, Qt::UTC);
        cached = {now,
                  QLocale::c().toString(time, u"'\r\nDate: 'ddd, dd MMM yyyy hh:mm:ss 'GMT'").toStdString()};
    }
    return cached.text;
}

} // namespace

void ResponseHead::appendTo(std::string& out) const
{
    out.append("HTTP/1.1 "sv).append(std::to_string(status)).append(1, ' ').append(reasonPhrase(status));
    out += dateLine();
    if (!contentType.empty()) {
        out.append("\r\nContent-Type: "sv).append(contentType);
        out += "\r\nCache-Control: no-store\r\nX-Content-Type-Options: nosniff"sv;
    }
    if (!length) {
        // The second header keeps nginx from holding a stream back.
        out += toHttp10 ? ""sv : "\r\nTransfer-Encoding: chunked"sv;
        out += "\r\nX-Accel-Buffering: no"sv;
    } else if (status != 204) {
        out.append("\r\nContent-Length: "sv).append(std::to_string(*length));
    }
    if (!keepAlive)
        out += "\r\nConnection: close"sv;
    else if (toHttp10)
        out += "\r\nConnection: keep-alive"sv;
    if (!allow.empty())
        out.append("\r\nAllow: "sv).append(allow);
    if (status == 401)
        out +=
            "\r\nWWW-Authenticate: Bearer realm=\"regwatch\"\r\nWWW-Authenticate: Basic realm=\"regwatch\""sv;
    out += "\r\n\r\n"sv;
}

std::string errorBody(const Error& error)
{
    std::string body;
    JsonWriter(body).beginObject().key("error").string(error.what()).endObject();
    return body;
}

} // namespace regwatch::http
