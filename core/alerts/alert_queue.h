#pragma once

#include "core/base/limits.h"
#include "core/base/status.h"
#include "core/registry/registry.h"

#include <deque>

namespace regwatch::alerts {

/// The unsent alerts and the last few others, as kept in the registry's notes. This is a copy: a change to it
/// counts once the notes that changesFrom() lists are written.
struct AlertQueue {
    static constexpr size_t maxRecent = 10;
    static constexpr size_t maxUnsent = 200;
    static constexpr size_t maxUnsentBytes = 256 * limits::KiB;

    struct Record {
        uint64_t number = 0; ///< gives the order
        Alert alert;
        bool unsent = false;
    };

    /// Notes that cannot be read, as those of a later release might be, are left alone.
    static AlertQueue read(const AlertState::Notes& notes);
    /// The notes to write for `before` to become this; an empty one is erased.
    AlertState::Notes changesFrom(const AlertQueue& before) const;

    /// Does nothing if it has the alert already. Returns those that it gave up to make room.
    QList<Alert> add(const Alert& alert, bool unsent);
    void markSent(const QByteArray& id);
    void giveUp(const QByteArray& id);

    const Alert* nextUnsent() const;
    qint64 unsentCount() const;
    QList<Alert> recent() const;

    std::deque<Record> records; ///< oldest first
    qint64 lost = 0;            ///< given up, which the receiver has yet to be told
    QString problem;            ///< why the last delivery failed
};

} // namespace regwatch::alerts
