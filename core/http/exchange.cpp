#include "core/http/exchange.h"

#include "core/base/text.h"
#include "core/http/connection.h"
#include "core/http/connection_pool.h"

namespace regwatch::http {

size_t Request::senderHash() const
{
    return qHashMulti(0, client.peer(), &token, hashText(head.userAgent), hashText(head.forwardedFor));
}

Reply::Reply(std::weak_ptr<Connection> connection, uint64_t serial)
    : connection_(std::move(connection)), serial_(serial)
{
}

std::shared_ptr<Connection> Reply::owing() const
{
    auto connection = connection_.lock();
    if (connection && !connection->owes(serial_))
        connection.reset();
    return connection;
}

bool Reply::isOpen() const
{
    return owing() != nullptr;
}

bool Reply::confirmOpen() const
{
    const auto connection = owing();
    return connection && !connection->clientHasHungUp();
}

void Reply::send(int status) const
{
    send(status, {}, {});
}

void Reply::send(int status, std::string_view contentType, std::string_view body) const
{
    if (const auto connection = owing())
        connection->send(status, contentType, body);
}

void Reply::send(const Error& error, std::span<const std::string> names) const
{
    if (const auto connection = owing())
        connection->send(error, names);
}

Charge Reply::charge(size_t bytes) const
{
    constexpr size_t smallBytes = 4096;
    const auto connection = bytes > smallBytes ? connection_.lock() : nullptr;
    return connection ? connection->pool().chargeWork(bytes) : Charge();
}

void Reply::beginStream(std::string_view contentType, std::optional<size_t> length) const
{
    if (const auto connection = owing())
        connection->beginStream(contentType, length);
}

void Reply::write(std::string_view data, std::function<void()> whenReady) const
{
    if (const auto connection = owing())
        connection->write(data, std::move(whenReady));
}

void Reply::endStream() const
{
    if (const auto connection = owing())
        connection->endStream();
}

void Reply::abort() const
{
    if (const auto connection = owing()) {
        connection->onHangUp({});
        connection->cut();
    }
}

void Reply::onHangUp(std::function<void()> callback) const
{
    if (const auto connection = owing())
        connection->onHangUp(std::move(callback));
}

Reply::Memory* Reply::memory() const
{
    const auto connection = connection_.lock();
    return connection ? connection->memory() : nullptr;
}

} // namespace regwatch::http
