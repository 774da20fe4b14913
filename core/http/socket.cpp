#include "core/http/socket.h"

#include "core/http/framer.h"

#include <QEvent>
#include <QSocketNotifier>

#include <array>
#include <cerrno>

#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

namespace regwatch::http {
namespace {

constexpr int sendFlags = MSG_DONTWAIT | MSG_NOSIGNAL;

bool failedForNow()
{
    return errno == EAGAIN || errno == EINTR;
}

} // namespace

/// Calls the socket's owner directly, which saves two signals for each request.
class Socket::Notifier final : public QSocketNotifier {
public:
    Notifier(Socket& socket, Type type) : QSocketNotifier(socket.descriptor_, type), socket_(socket) {}

    bool event(QEvent* event) override
    {
        if (event->type() != QEvent::SockAct)
            return QSocketNotifier::event(event);
        socket_.onReady_(type() == Read ? Ready::ToRead : Ready::ToWrite);
        return true;
    }

private:
    Socket& socket_;
};

Socket::Socket(int descriptor, std::function<void(Ready)> onReady)
    : descriptor_(descriptor), onReady_(std::move(onReady)),
      reader_(std::make_unique<Notifier>(*this, Notifier::Read))
{
}

Socket::~Socket()
{
    close();
}

const QHostAddress& Socket::peer()
{
    if (!peer_) {
        sockaddr_storage storage{};
        auto* address = reinterpret_cast<sockaddr*>(&storage);
        socklen_t size = sizeof storage;
        peer_ = getpeername(descriptor_, address, &size) == 0 ? QHostAddress(address) : QHostAddress();
    }
    return *peer_;
}

bool Socket::hasHungUp() const
{
    pollfd question{.fd = descriptor_, .events = POLLRDHUP};
    return ::poll(&question, 1, 0) > 0;
}

Socket::Input Socket::receive(std::span<char>& buffer)
{
    const ssize_t count = ::recv(descriptor_, buffer.data(), buffer.size(), MSG_DONTWAIT);
    buffer = buffer.first(count > 0 ? size_t(count) : 0);
    if (count == 0)
        return Input::Ended;
    return count > 0 || failedForNow() ? Input::Open : Input::Broken;
}

void Socket::setReading(bool reading)
{
    reader_->setEnabled(reading);
}

bool Socket::send(std::initializer_list<std::string_view> parts, bool last)
{
    std::array<iovec, 3> vectors{};
    msghdr message{};
    message.msg_iov = vectors.data();
    size_t total = 0;
    for (const std::string_view part : parts) {
        vectors.at(message.msg_iovlen++) = {const_cast<char*>(part.data()), part.size()};
        total += part.size();
    }
    size_t taken = 0;
    if (unsent() == 0) {
        const int flags = sendFlags | (last ? MSG_MORE : 0);
        const ssize_t count = parts.size() == 1 ? ::send(descriptor_, parts.begin()->data(), total, flags)
                                                : ::sendmsg(descriptor_, &message, flags);
        if (count < 0 && !failedForNow())
            return false;
        taken = count > 0 ? size_t(count) : 0;
        if (taken == total)
            return true;
    }
    try {
        if (sent_ > unsent())
            output_.erase(0, std::exchange(sent_, 0));
        output_.reserve(output_.size() + total - taken);
        for (const std::string_view part : parts) {
            const size_t skipped = std::min(taken, part.size());
            output_ += part.substr(skipped);
            taken -= skipped;
        }
        if (!writer_)
            writer_ = std::make_unique<Notifier>(*this, Notifier::Write);
    } catch (const std::bad_alloc&) {
        return false; // Half a reply is out, so no other can follow.
    }
    writer_->setEnabled(true);
    return true;
}

bool Socket::flush()
{
    const ssize_t count = ::send(descriptor_, output_.data() + sent_, unsent(), sendFlags);
    if (count < 0)
        return failedForNow();
    sent_ += size_t(count);
    if (unsent() == 0) {
        sent_ = 0;
        recycle(output_);
        writer_->setEnabled(false);
    }
    return true;
}

void Socket::endOutput()
{
    ::shutdown(descriptor_, SHUT_WR);
}

void Socket::close()
{
    if (descriptor_ < 0)
        return;
    reader_->setEnabled(false);
    if (writer_)
        writer_->setEnabled(false);
    ::close(std::exchange(descriptor_, -1));
    sent_ = 0;
    recycle(output_);
}

void Socket::reset()
{
    const linger abortive{.l_onoff = 1, .l_linger = 0};
    setsockopt(descriptor_, SOL_SOCKET, SO_LINGER, &abortive, sizeof abortive);
    close();
}

} // namespace regwatch::http
