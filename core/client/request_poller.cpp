#include "core/client/request_poller.h"

namespace regwatch::client {

RequestPoller::RequestPoller(ConnectionMonitor& monitor, Deliver deliver)
    : deliver_(std::move(deliver)), main_(monitor,
                                          [this, &monitor] {
                                              recentlyAdded_ = {};
                                              return poll(main_, all_, monitor.pollWait);
                                          }),
      interim_(monitor, [this] { return poll(interim_, recentlyAdded_, 250ms); })
{
}

void RequestPoller::add(const QString& name)
{
    all_.insert(name);
    recentlyAdded_.insert(name);
    main_.wake();
    interim_.wake(1ms); // after the main poll, which takes the new names along if it is about to start
}

void RequestPoller::remove(const QString& name)
{
    // Left open, a poll would take the requests that are meant for the register's next provider.
    if (recentlyAdded_.remove(name))
        interim_.restart();
    else
        main_.restart();
    all_.remove(name);
}

std::optional<RequestLoop::Step> RequestPoller::poll(const RequestLoop& loop, const NameGroup& group,
                                                     Duration wait)
{
    if (group.names().isEmpty())
        return std::nullopt;
    return RequestLoop::Step{loop.poll("/provider", group.query(), wait), [this](std::string_view body) {
                                 for (const auto& [name, request] : decodeRegisters(body).registers) {
                                     if (all_.names().contains(name))
                                         deliver_(name, request.value);
                                 }
                             }};
}

} // namespace regwatch::client
