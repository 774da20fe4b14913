#include "core/client/connection_monitor.h"

#include <algorithm>

namespace regwatch::client {

Connection::Connection(const QUrl& url, const ConnectionOptions& options, QObject* parent)
    : QObject(parent), monitor_(std::make_shared<ConnectionMonitor>(this, url, options))
{
}

Connection::State Connection::state() const
{
    return monitor_->state();
}

QString Connection::errorString() const
{
    return monitor_->errorString();
}

ConnectionMonitor::ConnectionMonitor(Connection* owner, const QUrl& url, const ConnectionOptions& options)
    : endpoint(url, options.token),
      pollWait(std::clamp<Duration>(options.pollWait, 10ms, limits::longestWait)),
      timeout(std::max<Duration>(options.timeout, 10ms)), owner_(owner)
{
}

void ConnectionMonitor::succeeded(const RequestLoop* loop)
{
    if (failing_.take(loop))
        emit reachable();
    updateState();
}

void ConnectionMonitor::failed(const RequestLoop* loop, const Error& error)
{
    const bool unreachable = error.kind() == Error::Kind::Unavailable;
    const bool isNewError = unreachable ? state_ != Connection::State::Disconnected
                                        : failing_.isEmpty() || error.message() != errorString_;
    failing_[loop] = unreachable;
    if (isNewError)
        report(error.message());
    updateState();
}

bool ConnectionMonitor::attempt(const std::function<void()>& call)
{
    try {
        call();
        return true;
    } catch (const Error& error) {
        report(error.message());
        return false;
    }
}

void ConnectionMonitor::report(const QString& message)
{
    errorString_ = message;
    if (owner_)
        emit owner_->errorOccurred(message);
}

void ConnectionMonitor::updateState()
{
    using State = Connection::State;
    State next = failing_.isEmpty() ? State::Connected : State::Refused;
    if (std::find(failing_.cbegin(), failing_.cend(), true) != failing_.cend())
        next = State::Disconnected;
    const State previous = std::exchange(state_, next);
    if (next == previous)
        return;
    if (next == State::Disconnected)
        emit outageBegan();
    if (previous == State::Disconnected)
        emit outageEnded();
    if (owner_)
        emit owner_->stateChanged(next);
}

} // namespace regwatch::client
