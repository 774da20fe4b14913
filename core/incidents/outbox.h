#pragma once

#include "core/base/alert.h"
#include "core/base/limits.h"
#include "core/registry/registry.h"

#include <deque>

namespace regwatch {

/// The latest alerts, as documents of the registry. Each channel goes through them at its own pace, so one
/// that is down holds up no other.
class Outbox {
public:
    static constexpr size_t mostKept = 200;
    static constexpr size_t mostBytesKept = 256 * limits::KiB;

    struct Message {
        uint64_t number = 0;
        Alert alert;
        uint32_t channels = 0; ///< it is for the first so many
        /// For each channel that ever had one, how many messages it has had up to this. A gap shows a loss.
        std::vector<uint64_t> counts;
    };
    /// How far a channel has come. Whoever sends for it writes this, with a PutDocument command.
    struct Progress {
        uint64_t done = 0;  ///< of its messages
        qint64 lost = 0;    ///< given up, which the receiver has yet to be told
        QByteArray problem; ///< why the last attempt failed

        static std::string keyOf(size_t channel) { return "channel/" + std::to_string(channel); }
        std::string encode() const;
    };

    explicit Outbox(Registry& registry);

    /// Oldest first.
    const std::deque<Message>& messages() const { return messages_; }
    Progress progressOf(size_t channel) const;
    std::vector<const Message*> unsentFor(size_t channel) const;

    /// The audience is a channel's name, or empty for the alert about everything.
    void add(const QByteArray& audience, const Alert& alert, uint32_t channels);

private:
    Registry& registry_;
    std::deque<Message> messages_;
    size_t bytes_ = 0;
};

} // namespace regwatch
