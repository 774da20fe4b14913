#pragma once

#include "core/base/alert.h"
#include "core/base/limits.h"
#include "core/incidents/channel_edits.h"
#include "core/registry/registry.h"

#include <deque>

namespace regwatch {

class Audiences;

/// The alerts that wait for delivery, as documents of the registry. Each channel has a queue of its own, so
/// one that is down holds up no other.
class Outbox {
public:
    // Of each queue. Past these the oldest go, since the newest say most about how things stand.
    static constexpr size_t mostKept = 200;
    static constexpr size_t mostBytesKept = 256 * limits::KiB;

    struct Message {
        uint64_t number = 0; ///< counts the channel's messages from 1, so that a gap shows a loss
        Alert alert;
        size_t storedBytes = 0;
    };
    using Queue = std::deque<Message>; ///< oldest first

    /// How far a channel has come. Whoever sends for it writes this, with a PutDocument command.
    struct Progress {
        uint64_t done = 0;        ///< the messages up to this number leave the queue
        qint64 lost = 0;          ///< given up, which the receiver has yet to be told
        QByteArray problem;       ///< why the last attempt failed
        bool isIncident = false;  ///< it has failed for long enough to tell the other channels
        QList<IncidentId> firing; ///< see IncidentMirror

        /// Counts the messages that were pushed out of the queue, given the number of its oldest.
        void countLostBefore(uint64_t oldest)
        {
            lost += qint64(oldest - 1 - std::exchange(done, oldest - 1));
        }

        static std::string keyOf(const QByteArray& channel);
        std::string encode() const;
        bool operator==(const Progress&) const = default;
    };

    /// The channel's name for a --webhook, by its place among them.
    static QByteArray webhookName(qsizetype index);

    explicit Outbox(Registry& registry);

    const Queue& unsentFor(const QByteArray& channel) const;
    /// The latest few alerts about everything.
    const Queue& recent() const { return unsentFor({}); }
    Progress progressOf(const QByteArray& channel) const;

    /// The audience is a channel's name, or empty for the alert about everything, which is also for each
    /// --webhook.
    void add(const QByteArray& audience, const Alert& alert);
    /// Adds to one queue alone. The empty name is that of recent().
    void enqueue(const QByteArray& channel, const Alert& alert);
    /// After a PutDocument command. If that was a channel's Progress, drops what has been delivered.
    void noteDocument(std::string_view key);
    /// Takes up a new configuration. An edited channel keeps the lines that it still matches, under its new
    /// name.
    void adoptChannels(const ChannelEdits& edits, const Audiences& audiences);

private:
    void forget(const QByteArray& channel);
    void dropUpTo(const QByteArray& channel, uint64_t number);

    Registry& registry_;
    std::map<QByteArray, Queue> queues_;
};

} // namespace regwatch
