#include "tests/support/raw_client.h"

#include <QDeadlineTimer>
#include <QEventLoop>
#include <QRegularExpression>
#include <QSocketNotifier>
#include <QTimer>

#include <array>
#include <cerrno>

#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <unistd.h>

namespace regwatch::test {
namespace {

/// Runs the event loop until the socket is ready. Returns false if the deadline has passed already.
bool awaitSocket(int descriptor, QSocketNotifier::Type type, const QDeadlineTimer& deadline)
{
    if (deadline.hasExpired())
        return false;
    QEventLoop loop;
    const QSocketNotifier notifier(descriptor, type);
    QObject::connect(&notifier, &QSocketNotifier::activated, &loop, &QEventLoop::quit);
    QTimer timer;
    timer.callOnTimeout(&loop, &QEventLoop::quit);
    timer.start(int(deadline.remainingTime()));
    loop.exec();
    return true;
}

} // namespace

QString headerOf(const QString& head, const QString& name)
{
    const QRegularExpression line('\n' + name + ": (.*)\r", QRegularExpression::CaseInsensitiveOption);
    return line.match(head).captured(1);
}

RawClient::RawClient(const QString& url) : url_(url)
{
    const addrinfo hints{.ai_socktype = SOCK_STREAM};
    addrinfo* found = nullptr;
    if (getaddrinfo(qPrintable(url_.host()), QByteArray::number(url_.port(80)).constData(), &hints, &found) !=
        0)
        return;
    descriptor_ = socket(found->ai_family, SOCK_STREAM | SOCK_CLOEXEC, 0);
    const int on = 1;
    setsockopt(descriptor_, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    if (::connect(descriptor_, found->ai_addr, found->ai_addrlen) != 0)
        close();
    freeaddrinfo(found);
}

RawClient::~RawClient()
{
    close();
}

bool RawClient::send(const QByteArray& bytes, int timeoutMs)
{
    const QDeadlineTimer deadline(timeoutMs);
    for (QByteArrayView rest = bytes; !rest.isEmpty();) {
        const ssize_t count =
            ::send(descriptor_, rest.data(), size_t(rest.size()), MSG_DONTWAIT | MSG_NOSIGNAL);
        if (count >= 0)
            rest = rest.sliced(count);
        else if (errno != EAGAIN || !awaitSocket(descriptor_, QSocketNotifier::Write, deadline))
            return false;
    }
    return true;
}

QByteArray RawClient::format(const QByteArray& method, const QByteArray& target, const QByteArray& body,
                             const QByteArrayList& headers) const
{
    QByteArrayList lines = headers;
    if (!('\n' + headers.join('\n').toLower()).contains("\nhost:"))
        lines.prepend("Host: " + url_.authority().toUtf8());
    if (!body.isEmpty())
        lines += "Content-Length: " + QByteArray::number(body.size());
    return method + ' ' + target + " HTTP/1.1\r\n" + lines.join("\r\n") + "\r\n\r\n" + body;
}

bool RawClient::sendRequest(const QByteArray& method, const QByteArray& target, const QByteArray& body,
                            const QByteArrayList& headers)
{
    return send(format(method, target, body, headers));
}

RawResponse RawClient::request(const QByteArray& method, const QByteArray& target, const QByteArray& body,
                               const QByteArrayList& headers)
{
    sendRequest(method, target, body, headers);
    return method == "HEAD" ? readHead() : read();
}

RawResponse RawClient::readHead()
{
    RawResponse response;
    const QByteArrayList lines = takeThrough("\r\n\r\n").trimmed().split('\n');
    if (!lines.first().startsWith("HTTP/1."))
        return response;
    response.status = lines.first().mid(9, 3).toInt();
    for (const QByteArray& line : lines.sliced(1)) {
        const qsizetype colon = line.indexOf(':');
        QByteArray& value = response.headers[line.left(colon).toLower()];
        value += (value.isEmpty() ? "" : ", ") + line.mid(colon + 1).trimmed();
    }
    return response;
}

RawResponse RawClient::read()
{
    RawResponse response = readHead();
    if (response.status < 200 || response.status == 204)
        return response;
    if (response.headers.value("transfer-encoding") == "chunked") {
        QByteArray chunk;
        while (!(chunk = readChunk()).isEmpty())
            response.body += chunk;
        return chunk.isNull() ? RawResponse() : response;
    }
    if (response.headers.contains("content-length")) {
        const qsizetype length = response.headers.value("content-length").toLongLong();
        response.body = take(length);
        return response.body.size() == length ? response : RawResponse();
    }
    receiveUntil([] { return false; });
    response.body = std::exchange(input_, {});
    return ended_ && !reset_ ? response : RawResponse();
}

QByteArray RawClient::readChunk()
{
    bool isNumber = false;
    const qsizetype size = takeThrough("\r\n").trimmed().toLongLong(&isNumber, 16);
    const QByteArray chunk = isNumber ? take(size + 2) : QByteArray();
    if (!chunk.endsWith("\r\n"))
        return {};
    return size == 0 ? QByteArray("") : chunk.first(size);
}

bool RawClient::waitForInput(int timeoutMs)
{
    return receiveUntil([this] { return !input_.isEmpty(); }, timeoutMs) || ended_;
}

bool RawClient::waitForClose()
{
    receiveUntil([this] {
        input_.clear();
        return false;
    });
    return ended_;
}

void RawClient::closeSendingSide()
{
    shutdown(descriptor_, SHUT_WR);
}

void RawClient::close()
{
    if (descriptor_ >= 0)
        ::close(std::exchange(descriptor_, -1));
}

void RawClient::abort()
{
    const linger abortive{.l_onoff = 1, .l_linger = 0};
    setsockopt(descriptor_, SOL_SOCKET, SO_LINGER, &abortive, sizeof abortive);
    close();
}

bool RawClient::receiveUntil(const std::function<bool()>& enough, int timeoutMs)
{
    const QDeadlineTimer deadline(timeoutMs);
    std::array<char, 65536> buffer;
    while (!enough()) {
        if (ended_)
            return false;
        const ssize_t count = recv(descriptor_, buffer.data(), buffer.size(), MSG_DONTWAIT);
        if (count > 0) {
            input_.append(buffer.data(), count);
        } else if (count == 0 || errno != EAGAIN) {
            ended_ = true;
            reset_ = count < 0;
        } else if (!awaitSocket(descriptor_, QSocketNotifier::Read, deadline)) {
            return false;
        }
    }
    return true;
}

QByteArray RawClient::takeThrough(const QByteArray& end)
{
    return receiveUntil([&] { return input_.contains(end); }) ? take(input_.indexOf(end) + end.size())
                                                              : QByteArray();
}

QByteArray RawClient::take(qsizetype count)
{
    if (!receiveUntil([&] { return input_.size() >= count; }))
        return {};
    QByteArray taken = input_.first(count);
    input_.remove(0, count);
    return taken;
}

} // namespace regwatch::test
