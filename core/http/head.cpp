#include "core/http/head.h"

#include "core/base/error.h"
#include "core/base/find_byte.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/http/status.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace regwatch::http {
namespace {

constexpr auto tokenCharacters = [] {
    std::array<bool, 256> table{};
    for (int c = '!'; c <= '~'; ++c)
        table[c] = std::string_view("\"(),/:;<=>?@[\\]{}").find(char(c)) == std::string_view::npos;
    return table;
}();

bool isToken(std::string_view text)
{
    return !text.empty() && std::ranges::all_of(text, isTokenCharacter);
}

class HeadReader {
public:
    explicit HeadReader(std::string_view text) : rest_(text) {}

    Head read()
    {
        readRequestLine(takeLine());
        for (std::string_view line = takeLine(); !line.empty(); line = takeLine()) {
            const std::string_view name = line.substr(0, line.find(':'));
            // The line is not quoted, since it could hold a token.
            if (name.size() == line.size() || !isToken(name))
                throw Error(Message::tr("a header line is not of the form \"Name: value\""));
            readField(name, trimmed(line.substr(name.size() + 1)));
        }
        if (!hasHost_ && !head_.isHttp10)
            throw Error(Message::tr("an HTTP/1.1 request needs a Host header"));
        if (head_.chunked && (hasLength_ || head_.isHttp10))
            throw Error(Message::tr("Transfer-Encoding cannot be combined with Content-Length or HTTP/1.0"));
        head_.keepAlive = !asksToClose_ && (asksToKeep_ || !head_.isHttp10);
        return head_;
    }

private:
    std::string_view takeLine()
    {
        std::string_view line = takeUntil(rest_, '\n');
        if (line.ends_with('\r'))
            line.remove_suffix(1);
        if (hasByte(line, [](auto c) { return ((c < ' ') & (c != '\t')) | (c == 0x7F); }))
            throw Error(Message::tr("the request line or a header contains a control character"));
        return line;
    }

    void readRequestLine(std::string_view line)
    {
        head_.method = takeUntil(line, ' ');
        std::string_view target = takeUntil(line, ' ');
        if (!isToken(head_.method) || target.empty() || target.find('\t') != std::string_view::npos ||
            line.size() != 8 || !line.starts_with("HTTP/") || !isDigit(line[5]) || line[6] != '.' ||
            !isDigit(line[7])) {
            throw Error(Message::tr("the request line is not of the form \"GET /path HTTP/1.1\"; "
                                    "a space in a URL is written %20"));
        }
        if (line[5] != '1')
            throw StatusError(505, Message::tr("this server speaks HTTP/1.1 and HTTP/1.0"));
        head_.isHttp10 = line[7] == '0';

        head_.path = takeUntil(target, '?');
        head_.query = target;
        if (!head_.path.starts_with('/'))
            readAbsoluteTarget();
    }

    /// "http://host/path", whose host overrides the Host header (RFC 9112, 3.2.2).
    void readAbsoluteTarget()
    {
        std::string_view rest = head_.path;
        const std::string_view scheme = takeUntil(rest, ':');
        if (!(equalsIgnoringCase(scheme, "http") || equalsIgnoringCase(scheme, "https")) ||
            !rest.starts_with("//"))
            throw Error(Message::tr("the path of a request starts with \"/\""));
        rest.remove_prefix(2);
        head_.host = rest.substr(0, rest.find('/'));
        head_.path = head_.host.size() < rest.size() ? rest.substr(head_.host.size()) : "/";
    }

    void readField(std::string_view name, std::string_view value)
    {
        const auto is = [name](std::string_view known) { return equalsIgnoringCase(name, known); };
        if (is("Host"))
            readHost(value);
        else if (is("Content-Length"))
            readLength(value);
        else if (is("Transfer-Encoding"))
            readEncoding(value);
        else if (is("Connection"))
            readConnection(value);
        else if (is("Expect"))
            readExpectation(value);
        else if (is("Accept"))
            head_.accept = value;
        else if (is("Last-Event-ID"))
            head_.lastEventId = value;
        else if (is("Content-Encoding"))
            setOnce(head_.contentEncoding, name, value);
        else if (is("User-Agent"))
            head_.userAgent = value;
        else if (is("Authorization"))
            setOnce(head_.authorization, name, value);
        else if (is("Origin"))
            setOnce(head_.origin, name, value);
        else if (is("Referer"))
            setOnce(head_.referer, name, value);
        else if (is("Sec-Fetch-Site"))
            setOnce(head_.fetchSite, name, value);
        else if (is("Sec-Purpose") || is("Purpose") || is("X-Moz"))
            head_.prefetch = true;
        else if (is("Forwarded") || is("Via") || is("X-Real-IP") ||
                 equalsIgnoringCase(name.substr(0, 12), "X-Forwarded-"))
            head_.proxied = true;
        if (is("X-Forwarded-For")) // the nearest proxy's word comes last
            head_.forwardedFor = trimmed(value.substr(value.rfind(',') + 1));
    }

    [[noreturn]] static void refuseRepeated(std::string_view name)
    {
        throw Error(Message::tr("the %1 header is given twice").arg(toString(name)));
    }

    static void setOnce(std::string_view& field, std::string_view name, std::string_view value)
    {
        if (!field.empty())
            refuseRepeated(name);
        field = value;
    }

    void readHost(std::string_view value)
    {
        if (std::exchange(hasHost_, true))
            refuseRepeated("Host");
        if (!std::ranges::all_of(
                value, [](char c) { return isTokenCharacter(c) || c == ':' || c == '[' || c == ']'; }))
            throw Error(Message::tr("the Host header is not of the form host:port"));
        if (head_.host.empty())
            head_.host = value;
    }

    void readLength(std::string_view value)
    {
        size_t length = 0;
        const auto [end, problem] = std::from_chars(value.data(), value.data() + value.size(), length);
        if (problem == std::errc::invalid_argument || end != value.data() + value.size())
            throw Error(Message::tr("Content-Length \"%1\" is not a number of bytes").arg(excerpt(value)));
        if (problem == std::errc::result_out_of_range)
            refuseLargeBody();
        if (std::exchange(hasLength_, true) && length != head_.contentLength)
            refuseRepeated("Content-Length");
        head_.contentLength = length;
    }

    void readEncoding(std::string_view value)
    {
        if (std::exchange(head_.chunked, true))
            refuseRepeated("Transfer-Encoding");
        if (!equalsIgnoringCase(value, "chunked"))
            throw Error(Message::tr("Transfer-Encoding \"%1\" is not \"chunked\"").arg(excerpt(value)));
    }

    void readConnection(std::string_view options)
    {
        while (!options.empty()) {
            const std::string_view option = trimmed(takeUntil(options, ','));
            asksToClose_ |= equalsIgnoringCase(option, "close");
            asksToKeep_ |= equalsIgnoringCase(option, "keep-alive");
        }
    }

    void readExpectation(std::string_view value)
    {
        if (!value.empty() && !equalsIgnoringCase(value, "100-continue"))
            throw StatusError(417, Message::tr("Expect \"%1\" is not \"100-continue\"").arg(excerpt(value)));
        head_.expectsContinue = !value.empty() && !head_.isHttp10;
    }

    std::string_view rest_;
    Head head_;
    bool hasHost_ = false;
    bool hasLength_ = false;
    bool asksToClose_ = false;
    bool asksToKeep_ = false;
};

} // namespace

Head readHead(std::string_view text)
{
    return HeadReader(text).read();
}

bool isTokenCharacter(char c)
{
    return tokenCharacters[uchar(c)];
}

std::string_view plainPath(std::string_view path)
{
    path = path.substr(0, longestRoutedPath);
    for (size_t at = 0; at < path.size(); ++at) {
        const char c = path[at];
        if (c == '&' || c == '=' || c == ';' || (c == '%' && equalsIgnoringCase(path.substr(at, 3), "%3D")))
            return path.substr(0, at);
    }
    return path;
}

std::string_view trimmed(std::string_view text)
{
    while (text.starts_with(' ') || text.starts_with('\t'))
        text.remove_prefix(1);
    while (text.ends_with(' ') || text.ends_with('\t'))
        text.remove_suffix(1);
    return text;
}

void refuseLargeBody()
{
    throw Error(Message::tr("the body is larger than %1 MiB").arg(limits::bodyBytes / limits::MiB),
                Error::Kind::TooLarge);
}

} // namespace regwatch::http
