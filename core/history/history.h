#pragma once

#include "core/base/history.h"
#include "core/history/recorder.h"
#include "core/service/service.h"

#include <set>

class QFile;

namespace regwatch {

namespace history {
class ArchiveThread;
struct Resumption;
} // namespace history

/// Records a service's values, outages and charts, and answers questions about them. It lives on the
/// service's thread, and does its storing and reading on one of its own. If that fails, the service is told
/// of the trouble, and goes on.
class History : public QObject {
public:
    /// The service must not have opened yet: what its store replays after a kill may be news to the history.
    History(Service& service, const HistoryOptions& options);
    ~History() override;

    /// Once the service is open. `done` runs whether or not that worked.
    void start(std::function<void()> done, std::optional<history::Past> past = {});
    /// Records all that has happened so far, however much that is, and saves it.
    void flush(std::function<void()> done);
    /// All of it, in an open temporary file. Null if it is off.
    void copy(Then<std::shared_ptr<QFile>> then);

    void read(const HistoryQuery& query, Then<RegisterHistory> then);
    void read(const AvailabilityQuery& query, Then<Availability> then);

private:
    enum class Stage : uint8_t { Starting, Recording, Interrupted };

    void follow(const Command& command, const Outcome& outcome);
    void open(std::function<void()> done, std::optional<history::Past> past = {});
    void resume(const history::Resumption& opened, std::vector<std::string> removed,
                const std::function<void()>& done);
    void step();
    void judgeLoad(Time now);
    void reportThinning(const QString& cause);
    void handOver(history::Observations observations);
    /// The charts of confined tokens take turns, so that a save costs the same however many there are.
    void save(std::function<void()> done, size_t mostConfinedCharts = 1);
    history::Observations stamped(history::Observations observations);
    Duration toWall();

    /// Stops recording. After the pause it opens the archive again, and takes the time between for blind.
    void interrupt(Duration pause);
    void fail(const Error& error);
    void report(const QString& problem);
    template <typename T, typename Query>
    void answer(const Query& query, Then<T> then);

    Service& service_;
    HistoryOptions options_;
    history::Recorder recorder_;
    Stage stage_ = Stage::Starting;
    std::vector<history::Observations> beforeStart_;
    Time missedUntil_;
    /// Those that no event tells of. They are told again after an interruption, which may have undone them.
    std::set<std::string> unsavedErasures_;
    bool hasCharts_ = false;
    std::optional<Duration> toWall_;
    QString problem_;

    QTimer timer_;
    Time passBegan_;
    Time nextSave_; ///< or, while it is interrupted, the next attempt to go on
    Time slowSince_;
    int slowPasses_ = 0;
    Time thinnedUntil_;
    size_t backlog_ = 0; ///< observations that are handed over and not yet recorded
    int openQueries_ = 0;

    std::unique_ptr<history::ArchiveThread> archive_; ///< null if history is off
};

} // namespace regwatch
