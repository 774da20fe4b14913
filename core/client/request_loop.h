#pragma once

#include "core/client/connection_monitor.h"

#include <QTimer>

#include <optional>

namespace regwatch::client {

/// A loop of calls over one connection: asks its owner for the next, sends it, and after a failure asks again
/// with a jittered back-off.
class RequestLoop : public QObject {
public:
    struct Step {
        Call call;
        std::function<void(std::string_view body)> done; ///< may throw an Error if the body is at fault
        std::function<void(const Error&)> failed;        ///< optional
    };
    /// Returns nothing if there is nothing to do until the next wake().
    using Next = std::function<std::optional<Step>()>;

    RequestLoop(ConnectionMonitor& monitor, Next next);
    ~RequestLoop() override;

    /// Asks for a step after `delay`, or sooner if that was already planned. During a call or a back-off it
    /// does nothing, since the loop asks after those anyway.
    void wake(Duration delay = {});
    /// Drops the call in flight, and wakes.
    void restart();
    /// For use in `done`: lets that much time pass before the next step.
    void delayNext(Duration length) { nextDelay_ = length; }
    void setLongestBackOff(Duration length) { longestBackOff_ = length; }

    /// A GET that the server may hold for `wait`. After a failure it is not held, so that recovery shows at
    /// once.
    Call poll(const char* path, std::string query, Duration wait) const;

private:
    void step();
    void finish(const Step& step, const Reply& reply);
    void backOff(const Step& step, const Error& error);

    ConnectionMonitor& monitor_;
    Next next_;
    HttpConnection http_;
    QTimer timer_;
    int failures_ = 0;
    Duration longestBackOff_ = 5s;
    Duration nextDelay_{};
    bool polling_ = false;
    bool predatesOutage_ = false;
};

} // namespace regwatch::client
