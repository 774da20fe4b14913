#pragma once

#include "core/history/archive.h"
#include "core/service/worker.h"

class QFile;

namespace regwatch::history {

struct Resumption {
    Head head;
    Charts charts;
};

/// Runs an Archive on a thread of its own, one call after another. Continuations run on the caller's thread.
/// After a failure all calls fail until it is opened again.
class ArchiveThread {
public:
    /// `failed` hears of each failure before the call's own continuation does.
    ArchiveThread(HistoryOptions options, std::function<void(const Error&)> failed);
    ~ArchiveThread();
    Q_DISABLE_COPY_MOVE(ArchiveThread)

    void open(WallTime now, std::optional<Past> past, Then<Resumption> then);
    void record(Observations observations, WhenReady done);
    /// The result is what an operator still has to be told, if anything.
    void save(WallTime now, Charts charts, Then<QString> then);
    /// As History::copy().
    void copy(WallTime now, Then<std::shared_ptr<QFile>> then);

    template <typename T>
    void call(std::function<T(Archive&)> work, Then<T> then)
    {
        const auto result = std::make_shared<T>();
        run([this, result, work = std::move(work)] { *result = work(archive()); },
            [result, then = std::move(then)](const std::optional<Error>& error) {
                then(error ? Result<T>(*error) : Result<T>(std::move(*result)));
            });
    }

private:
    void run(std::function<void()> work, WhenReady done);
    Archive& archive();
    void close(const Error& cause);
    QString damageNotice() const;

    const HistoryOptions options_;
    std::function<void(const Error&)> failed_;
    // For the thread alone:
    std::optional<Archive> archive_;
    std::optional<Error> failure_;

    Worker worker_{"history"};
};

} // namespace regwatch::history
