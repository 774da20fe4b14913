#pragma once

#include "core/base/time.h"

#include <QHash>
#include <QSet>
#include <QStringList>

#include <deque>
#include <optional>
#include <set>
#include <string>

namespace regwatch::client {

/// Decides what a provider sends next. It has no clock and does no I/O. One batch is in flight at a time, so
/// the server sees a register's values in order.
///
/// Refreshes never share a batch with changes: a full server refuses growth, and with it the whole batch.
class Outbox {
public:
    using Instant = std::chrono::time_point<std::chrono::steady_clock, Duration>;

    struct Batch {
        enum class Kind : uint8_t { Changes, Refreshes, Withdrawals };
        Kind kind = Kind::Changes;
        QStringList names;
        std::string text; ///< members of a body; for withdrawals, a query
    };

    /// `member` is from encodeRegister().
    void put(const QString& name, std::string member, Duration ttl);
    /// Sends what is pending of it, and then nothing until the next put(), even of the same member.
    void pause(const QString& name);
    void withdraw(const QString& name);
    /// Sends everything again, for a server that may have lost it.
    void resendAll();

    std::optional<Batch> take(Instant now);
    void accepted(const Batch& batch);
    /// `refused` if the server saw the batch and turned it down.
    void failed(const Batch& batch, bool refused);

    std::optional<Instant> nextRefresh() const;
    bool isSettled() const { return changedCount() == 0 && withdrawn_.isEmpty() && !changesInFlight_; }

private:
    struct Entry {
        std::string member;
        Duration ttl{};
        std::optional<Instant> refreshAt; ///< nothing while it waits in `changed_`
        bool paused = false;
    };

    /// Every register waits either as a change or for its refresh.
    qsizetype changedCount() const { return entries_.size() - std::ssize(refreshes_); }
    void markChanged(const QString& name, Entry& entry);
    void add(Batch& batch, const QString& name, Entry& entry, Instant now);
    Batch takeChanges(Instant now);
    Batch takeRefreshes(Instant now);
    Batch takeWithdrawals();

    QHash<QString, Entry> entries_;
    std::deque<QString> changed_; ///< may hold names that have since been sent or withdrawn
    std::set<std::pair<Instant, QString>> refreshes_;
    QSet<QString> withdrawn_;
    static constexpr qsizetype noLimit = 1 << 20;
    qsizetype changesPerBatch_ = noLimit; ///< halves on a refusal, to isolate the register at fault
    bool changesInFlight_ = false;
    bool refreshedLast_ = false;
};

} // namespace regwatch::client
