#pragma once

#include "core/registry/registry.h"
#include "core/service/store.h"
#include "core/store/redis/redis_client.h"

#include <map>

namespace regwatch {

/// The shared log, for the life of one RedisClient. It appends this server's commands, those of one turn of
/// the event loop as one entry, and applies every server's entries in the log's order.
class RedisLog {
public:
    RedisLog(RedisClient& client, Service& service);

    /// Follows the log from the member's position.
    void follow();
    /// Follows it from a checkpoint. Nothing changes until an entry of this server is read back. Then the
    /// registry is replaced and brought up to date in one go, so that no waiting client sees the past.
    void followFrom(Registry checkpoint, LogPosition position);

    /// As in Store, but never called back before they return.
    void submit(const Command& command, Continuation then);
    void whenCurrent(WhenReady ready);

    /// Tells it how far the log reaches, so that it notices if the rest never comes.
    void expect(LogPosition end) { expected_ = std::max(expected_, end.number); }
    /// Answers all that still wait.
    void refuseAll(const Error& error);
    /// Set from when Redis refuses data for lack of memory until it takes some, from any server, or until
    /// none was refused for a while.
    std::optional<Error> shortage() const;

private:
    struct Batch {
        std::string commands;
        std::vector<Continuation> continuations;
        bool addsData = false;
    };
    struct Barrier {
        std::vector<WhenReady> waiting;
        std::optional<uint64_t> end; ///< of the log, once Redis has said
    };
    struct EarlierEntry {
        Moment moment;
        std::string commands;
        bool isFormat1 = false;
    };
    struct CatchUp {
        Registry checkpoint;
        std::vector<EarlierEntry> entries;
    };

    void sendSoon();
    void send();
    void sendBatch(uint64_t ticket, Batch& batch);
    void sendBarrier();
    void readMore();
    void receive(const RedisReply& entry);
    void apply(Moment moment, std::string_view commands, bool isFormat1);
    void releaseBarriers();

    RedisClient& client_;
    Service& service_;
    const uint64_t author_; ///< marks this log's entries
    QTimer sendTimer_;

    std::map<uint64_t, Batch> batches_; ///< by ticket, until applied
    uint64_t nextTicket_ = 1;
    uint64_t firstUnsent_ = 1;

    // Entries by their number in the log.
    uint64_t lastEntryWithData_ = 0;
    uint64_t refusedEntry_ = 0; ///< the last that Redis had no memory for
    Time refusedAt_;

    std::vector<WhenReady> needingBarrier_;
    std::deque<Barrier> barriers_;

    LogPosition received_;
    uint64_t expected_ = 0;
    std::optional<CatchUp> catchUp_;
};

} // namespace regwatch
