#include "app/server_thread.h"

#include "app/server.h"
#include "core/http/epoll_dispatcher.h"

namespace regwatch {

ServerThread::ServerThread(Options options) : options_(std::move(options))
{
    setObjectName("server");
    setEventDispatcher(http::createServerDispatcher());
    start();
    startedOrFailed_.get_future().wait();
    if (!server_) {
        wait();
        throwIfFailed();
    }
}

ServerThread::~ServerThread()
{
    requestStop();
    wait();
}

void ServerThread::stop()
{
    requestStop();
    wait();
    throwIfFailed();
}

Service& ServerThread::service() const
{
    return server_->service();
}

StatusReader ServerThread::statusReader() const
{
    return std::bind_front(&Server::status, server_);
}

QString ServerThread::url() const
{
    return server_->url();
}

void ServerThread::run()
{
    // Made here rather than moved here: moveToThread() leaves a member of QHttpServer behind.
    std::optional<Server> server;
    const auto whenStarted = [&](const std::optional<Error>& error) {
        failure_ = error;
        if (error) {
            quit();
        } else {
            server_ = &*server;
            qCInfo(serverLog, "%s", qUtf8Printable(server->description()));
        }
        startedOrFailed_.set_value();
    };
    try {
        server.emplace(options_).start(whenStarted);
    } catch (const Error& error) {
        whenStarted(error);
    }
    exec();
}

void ServerThread::requestStop()
{
    Server* const server = std::exchange(server_, nullptr);
    if (!server)
        return;
    QMetaObject::invokeMethod(&server->service(), [this, server] {
        server->stop([this](const std::optional<Error>& error) {
            failure_ = error;
            quit();
        });
    });
}

void ServerThread::throwIfFailed()
{
    if (failure_)
        throw Error(*failure_);
}

} // namespace regwatch
