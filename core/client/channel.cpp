#include "core/client/channel.h"

#include "core/base/text.h"
#include "core/wire/duration.h"
#include "core/wire/query.h"

#include <QRandomGenerator>

namespace regwatch::client {

Duration backOffAfter(int failures, Duration longest)
{
    const Duration ceiling = std::min<Duration>(100ms * (1 << std::min(failures - 1, 16)), longest);
    return ceiling - Duration(QRandomGenerator::global()->bounded(qint64(ceiling.count()) / 2 + 1));
}

Channel::Channel(Switchboard& board, Next next) : board_(board), next_(std::move(next)), link_(board.endpoint)
{
    timer_.setSingleShot(true);
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &Channel::step);
    connect(&board, &Switchboard::outageBegan, this, [this] { predatesOutage_ = link_.isBusy(); });
    connect(&board, &Switchboard::reachable, this, [this] {
        // A poll that was open all through an outage most likely waits on a dead connection.
        if (polling_ && predatesOutage_)
            link_.cancel();
        else if (failures_ == 0)
            return;
        if (!link_.isBusy())
            timer_.start(0);
    });
}

Channel::~Channel()
{
    board_.retire(this);
}

void Channel::wake(Duration delay)
{
    const auto wait = std::chrono::ceil<std::chrono::milliseconds>(std::clamp<Duration>(delay, 0s, 1h));
    if (link_.isBusy() || (timer_.isActive() && (failures_ > 0 || timer_.remainingTimeAsDuration() <= wait)))
        return;
    timer_.start(wait);
}

void Channel::restart()
{
    link_.cancel();
    wake();
}

Call Channel::poll(const char* path, std::string query, Duration wait) const
{
    if (failures_ > 0)
        wait = {};
    if (wait > 0s)
        wire::appendParameter(query, "wait", wire::formatDuration(wait).toStdString());
    return {.path = path, .query = std::move(query), .wait = wait, .timeout = board_.timeout};
}

void Channel::step()
{
    predatesOutage_ = false;
    std::optional<Step> next = next_();
    if (!next) {
        failures_ = 0;
        board_.retire(this);
        return;
    }
    timer_.stop();
    polling_ = next->call.wait > 0s;
    const Call call = std::move(next->call);
    link_.send(call, [this, step = *std::move(next)](const Reply& reply) { finish(step, reply); });
}

void Channel::finish(const Step& step, const Reply& reply)
{
    predatesOutage_ = false;
    if (!reply.succeeded())
        return backOff(step, explainFailure(board_.endpoint, reply));
    try {
        step.done(view(reply.body));
    } catch (const Error& fault) {
        return backOff(step, explainGarbage(board_.endpoint, fault.message()));
    }
    failures_ = 0;
    wake(std::exchange(rest_, {}));
    board_.succeeded(this);
}

void Channel::backOff(const Step& step, const Error& error)
{
    timer_.start(std::chrono::ceil<std::chrono::milliseconds>(backOffAfter(++failures_, longestBackOff_)));
    board_.failed(this, error);
    if (step.failed)
        step.failed(error);
}

} // namespace regwatch::client
