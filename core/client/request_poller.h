#pragma once

#include "core/client/channel.h"
#include "core/client/device_wire.h"

namespace regwatch::client {

/// Takes the change requests for one group of names.
///
/// The server hands a request out once, so dropping a poll could lose one that is on its way. Names that
/// are added while the main poll is open therefore get short polls of their own, until it ends.
class RequestPoller {
public:
    using Deliver = std::function<void(const QString& name, const Json& value)>;

    RequestPoller(Switchboard& board, Deliver deliver);

    bool isFull() const { return all_.isFull(); }
    void add(const QString& name);
    void remove(const QString& name);

private:
    std::optional<Channel::Step> poll(const Channel& channel, const NameGroup& group, Duration wait);

    Deliver deliver_;
    NameGroup all_;
    NameGroup newcomers_;
    Channel main_;
    Channel interim_;
};

} // namespace regwatch::client
