#pragma once

#include "core/base/configuration.h"
#include "core/notify/attempt.h"
#include "core/notify/notice.h"

#include <QObject>

#include <future>
#include <map>
#include <mutex>
#include <thread>

namespace regwatch {

/// Composes and sends messages away from the caller's thread.
///
/// All HTTP requests share one thread, on which none waits for another. Each e-mail has its own while it is
/// under way, since libcurl blocks until a mail server has answered the end of a message.
class Transport : public QObject {
public:
    using Done = std::function<void(const Attempt&)>;

    /// `timeout` is for a whole HTTP request. An e-mail, with its many steps, gets three times as long.
    explicit Transport(Duration timeout);
    /// Abandons what is under way, without calling back.
    ~Transport() override;

    /// `done` runs once, later, on the caller's thread.
    void send(const Channel& channel, const Notice& notice, Done done);

    /// Why nothing can be sent to the channel, if that shows without trying.
    static QString flawOf(const Channel& channel);

private:
    struct Job {
        uint64_t id = 0;
        Channel channel;
        Notice notice;
    };
    struct Pending {
        Done done;
        std::future<void> mailThread;
    };

    void startMail(const Job& job);
    void startHttp(const Job& job);
    void runHttp();
    /// From any thread.
    void report(uint64_t id, const Attempt& attempt);

    const Duration timeout_;
    uint64_t lastId_ = 0;
    std::map<uint64_t, Pending> pending_;
    std::stop_source stop_;

    void* multi_ = nullptr;  ///< libcurl's CURLM
    std::thread httpThread_; ///< starts with the first request
    std::mutex mutex_;
    std::vector<Job> httpJobs_; ///< under mutex_
};

} // namespace regwatch
