#include "app/server_thread.h"

#include "core/base/error_of.h"
#include "core/http/epoll_dispatcher.h"

namespace regwatch {

ServerThread::ServerThread(Options options) : options_(std::move(options))
{
    setObjectName("server");
    setEventDispatcher(http::createServerDispatcher());
    start();
    startedOrFailed_.get_future().wait();
    if (!server_)
        stop(); // which throws the failure
}

ServerThread::~ServerThread()
{
    stopAndWait();
}

void ServerThread::stop()
{
    stopAndWait();
    if (failure_)
        throw Error(*failure_);
}

void ServerThread::changeAccess(const http::AccessOptions& options)
{
    std::optional<Error> error;
    QMetaObject::invokeMethod(
        &service(), [&] { error = errorOf([&] { server_->changeAccess(options); }); },
        Qt::BlockingQueuedConnection);
    if (error)
        throw Error(*error);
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

void ServerThread::stopAndWait()
{
    if (Server* const server = std::exchange(server_, nullptr)) {
        QMetaObject::invokeMethod(&server->service(), [this, server] {
            server->stop([this](const std::optional<Error>& error) {
                failure_ = error;
                quit();
            });
        });
    }
    wait();
}

} // namespace regwatch
