#pragma once

#include "core/client/device_protocol.h"
#include "core/client/request_loop.h"

namespace regwatch::client {

/// Takes the change requests for one group of names.
///
/// The server hands a request out once, so dropping a poll could lose one that is on its way. Names that
/// are added while the main poll is open therefore get short polls of their own, until it ends.
class RequestPoller {
public:
    using Deliver = std::function<void(const QString& name, const Json& value)>;

    RequestPoller(ConnectionMonitor& monitor, Deliver deliver);

    bool isFull() const { return all_.isFull(); }
    void add(const QString& name);
    void remove(const QString& name);

private:
    std::optional<RequestLoop::Step> poll(const RequestLoop& loop, const NameGroup& group, Duration wait);

    Deliver deliver_;
    NameGroup all_;
    NameGroup recentlyAdded_;
    RequestLoop main_;
    RequestLoop interim_;
};

} // namespace regwatch::client
