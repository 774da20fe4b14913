#include "core/client/request_loop.h"

#include "core/base/backoff.h"
#include "core/base/text.h"
#include "core/protocol/query.h"
#include "core/text/duration.h"

namespace regwatch::client {

RequestLoop::RequestLoop(ConnectionMonitor& monitor, Next next)
    : monitor_(monitor), next_(std::move(next)), http_(monitor.endpoint)
{
    timer_.setSingleShot(true);
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &RequestLoop::step);
    connect(&monitor, &ConnectionMonitor::outageBegan, this, [this] { predatesOutage_ = http_.isBusy(); });
    connect(&monitor, &ConnectionMonitor::reachable, this, [this] {
        // A poll that was open all through an outage most likely waits on a dead connection.
        if (polling_ && predatesOutage_)
            http_.cancel();
        else if (failures_ == 0)
            return;
        if (!http_.isBusy())
            timer_.start(0);
    });
}

RequestLoop::~RequestLoop()
{
    monitor_.retire(this);
}

void RequestLoop::wake(Duration delay)
{
    const auto wait = std::chrono::ceil<std::chrono::milliseconds>(std::clamp<Duration>(delay, 0s, 1h));
    if (http_.isBusy() || (timer_.isActive() && (failures_ > 0 || timer_.remainingTimeAsDuration() <= wait)))
        return;
    timer_.start(wait);
}

void RequestLoop::restart()
{
    http_.cancel();
    wake();
}

Call RequestLoop::poll(const char* path, std::string query, Duration wait) const
{
    if (failures_ > 0)
        wait = {};
    if (wait > 0s)
        appendParameter(query, "wait", formatDuration(wait).toStdString());
    return {.path = path, .query = std::move(query), .wait = wait, .timeout = monitor_.timeout};
}

void RequestLoop::step()
{
    predatesOutage_ = false;
    std::optional<Step> next = next_();
    if (!next) {
        failures_ = 0;
        monitor_.retire(this);
        return;
    }
    timer_.stop();
    polling_ = next->call.wait > 0s;
    const Call call = std::move(next->call);
    http_.send(call, [this, step = *std::move(next)](const Reply& reply) { finish(step, reply); });
}

void RequestLoop::finish(const Step& step, const Reply& reply)
{
    predatesOutage_ = false;
    if (!reply.succeeded())
        return backOff(step, explainFailure(monitor_.endpoint, reply));
    try {
        step.done(view(reply.body));
    } catch (const Error& fault) {
        return backOff(step, explainBadReply(monitor_.endpoint, fault.message()));
    }
    failures_ = 0;
    wake(std::exchange(nextDelay_, {}));
    monitor_.succeeded(this);
}

void RequestLoop::backOff(const Step& step, const Error& error)
{
    timer_.start(
        std::chrono::ceil<std::chrono::milliseconds>(regwatch::backOff(++failures_, 100ms, longestBackOff_)));
    monitor_.failed(this, error);
    if (step.failed)
        step.failed(error);
}

} // namespace regwatch::client
