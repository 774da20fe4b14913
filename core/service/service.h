#pragma once

#include "core/incidents/incident_tracker.h"
#include "core/service/branch_views.h"
#include "core/service/event_log.h"
#include "core/service/headroom.h"
#include "core/service/heap_trimmer.h"
#include "core/service/lifecycle_log.h"
#include "core/service/long_poll.h"
#include "core/service/memory_shortage.h"
#include "core/service/metrics.h"
#include "core/service/refusal_log.h"
#include "core/service/store.h"
#include "core/service/sweeper.h"
#include "core/service/worker.h"

namespace regwatch {

struct ServiceOptions {
    Policy policy;
    Retention retention;
};

/// The registry at work: it applies commands in the store's order, expires registers, keeps the events and
/// metrics, and signals every change. All of it happens on one thread, so nothing here needs a lock.
class Service : public QObject {
    Q_OBJECT

public:
    Service(std::unique_ptr<Store> store, const ServiceOptions& options);
    ~Service() override;

    /// Opens the store. Nothing else may be called until that has succeeded.
    void open(WhenReady ready);
    /// Answers every long poll with the current state, and lets no new one wait.
    void endPolls();
    void close(WhenReady done);

    const ServiceOptions& options() const { return options_; }
    const Registry& registry() const { return registry_; }
    IncidentTracker& incidents() { return *incidents_; }
    const EventLog& events() const { return events_; }
    RefusalLog& refusals() { return refusals_; }
    BranchViews& branchViews() { return branchViews_; }
    LifecycleLog& log() { return log_; }
    Worker& worker() { return worker_; }
    Store& store() const { return *store_; }
    Moment now() const { return store_->now(); }
    /// The part of the status that the service knows.
    Status status() const;
    /// For each kind of trouble and what it is with, the cause in words.
    using Troubles = std::map<std::pair<Trouble, QByteArray>, QString>;
    /// What is wrong with this server that does not make it blind. Each is an incident while it lasts.
    Troubles troubles() const;
    /// An empty cause ends it.
    void setTrouble(Trouble trouble, const QByteArray& subject, const QString& cause);
    const MemoryShortage& shortage() const { return shortage_; }
    QList<Sample> chartSamples(Span span) const { return metrics_.samples(span); }
    /// With those of so many confined tokens at most; see BranchViews::charts().
    Charts charts(size_t mostConfined);
    void resumeCharts(const Charts& earlier);
    /// What resumeCharts() gave the tokens of that branch, or of none.
    const Charts& resumedCharts(const QByteArray& branch) const
    {
        return branch.isEmpty() ? metrics_.earlier() : branchViews_.resumed(branch);
    }
    /// Forgets what was counted so far.
    void startMetrics() { metrics_.start(now(), registry_.counts()); }

    void submit(const Command& command, Continuation then = {});

    /// Runs `work` once the registry has all that any server acknowledged, or `fail` with why it cannot.
    template <typename Work, typename Fail>
    void whenCurrent(Work work, Fail fail)
    {
        store_->whenCurrent(
            [work = std::move(work), fail = std::move(fail)](const std::optional<Error>& error) {
                if (error)
                    fail(*error);
                else
                    work();
            });
    }

    enum class Access { Look, Slide };
    /// A consumer's read: counts it, expires the named registers that are overdue, restarts the TTL of
    /// sliding ones if asked to, and says when the registry is ready to be read. `names` must last until
    /// then. Without any, it is a listing of `branch`.
    void read(std::span<const std::string> names, Access access, WhenReady ready,
              std::string_view branch = {});

    enum class Topic { Values, Requests, Events, Rows };
    Waiters& waiters(Topic topic) { return waiters_[size_t(topic)]; }

    // For stores.

    void apply(const Command& command, Moment now, const Continuation& then = {});
    /// Takes a restored registry in place of the present one.
    void replace(Registry registry);

signals:
    /// For direct connections only. A receiver must not submit commands: it may start a timer that does.
    void applied(const regwatch::Command& command, const regwatch::Outcome& outcome);
    void replaced();
    /// The registry's configuration may have changed. As for applied(), a receiver must not submit commands.
    void configured();
    /// Before each command that this server submits. For direct connections only.
    void submitting();
    /// The outbox may have a new alert.
    void alerted();

private:
    Outcome applyWhole(const Command& command, Moment now);
    void reap(std::span<const std::string> names, Access access, const WhenReady& ready);
    void wakePolls(const Command& command, const Outcome& outcome);
    void tick();

    ServiceOptions options_;
    Registry registry_;
    std::optional<IncidentTracker> incidents_{registry_};
    EventLog events_;
    Metrics metrics_;
    HeapTrimmer heap_;
    LifecycleLog log_;
    std::array<Waiters, 4> waiters_;
    Sweeper sweeper_{*this};
    QTimer ticker_;
    Headroom headroom_;
    RefusalLog refusals_{*this};
    BranchViews branchViews_{*this};
    MemoryShortage shortage_{registry_};
    Worker worker_;
    Troubles troubles_;
    bool open_ = false;
    Revision rowsWokenAt_ = 0;
    std::unique_ptr<Store> store_;
};

} // namespace regwatch
