#pragma once

#include "core/client/device_protocol.h"
#include "core/client/request_loop.h"

namespace regwatch::client {

/// One poll of a Consumer, for a group of names or for all registers, and what it has read.
class Watch {
public:
    /// Told after each reply, in the order of the names, what differs from the one before.
    struct Change {
        enum class Kind : uint8_t { Absent, Appeared, Changed };
        QString name;
        Kind kind = Kind::Absent;
        Reading reading;
    };
    using Deliver = std::function<void(const std::vector<Change>&)>;

    Watch(ConnectionMonitor& monitor, Deliver deliver);

    bool hasRoom() const { return branch_ || !group_.isFull(); }
    bool isNamed(const QString& name) const { return group_.names().contains(name); }
    bool covers(const QString& name) const;
    bool isAnswered() const { return cursor_ || isIdle(); }
    std::optional<Reading> reading(const QString& name) const;

    void add(const QString& name);
    void remove(const QString& name);
    void followBranch(const QString& branch);
    /// Takes over all that `other` follows and knows. Only for a watch with a branch, whose URL has no names.
    void absorb(Watch& other);

private:
    bool isIdle() const { return !branch_ && group_.names().isEmpty(); }
    void askAgain();
    std::optional<RequestLoop::Step> nextPoll();
    void read(std::string_view body);

    ConnectionMonitor& monitor_;
    Deliver deliver_;
    NameGroup group_;
    std::optional<QByteArray> branch_;
    QHash<QString, Reading> present_;
    QSet<QString> unanswered_;
    std::optional<std::string> cursor_; ///< nothing until all that is followed has been answered
    RequestLoop loop_;
};

} // namespace regwatch::client
