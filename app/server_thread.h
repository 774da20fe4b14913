#pragma once

#include "app/server.h"

#include <QThread>

#include <future>

namespace regwatch {

/// Runs the server on a thread of its own, so that a busy window never delays a device.
class ServerThread : private QThread {
public:
    /// Returns once the server is serving. Throws an Error if it cannot.
    explicit ServerThread(Options options);
    ~ServerThread() override;

    /// Returns once the server has stopped. Throws an Error if data could not be saved.
    void stop();
    /// As Server::changeAccess(). Returns once that is done.
    void changeAccess(const http::AccessOptions& options);

    /// Lives on the server's thread.
    Service& service() const { return server_->service(); }
    History& history() const { return server_->history(); }
    const Configurator& configurator() const { return server_->configurator(); }
    StatusReader statusReader() const { return std::bind_front(&Server::status, server_); }
    QString url() const { return server_->url(); }

private:
    void run() override;
    void stopAndWait();

    Options options_;
    Server* server_ = nullptr; ///< set while it serves
    std::promise<void> startedOrFailed_;
    std::optional<Error> failure_;
};

} // namespace regwatch
