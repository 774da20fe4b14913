#include "core/notify/transport.h"

#include "core/base/missing_secrets.h"
#include "core/notify/transfer.h"

namespace regwatch {

Transport::Transport(Duration timeout) : timeout_(timeout)
{
    curl_global_init(CURL_GLOBAL_DEFAULT);
    multi_ = curl_multi_init();
}

Transport::~Transport()
{
    stop_.request_stop();
    curl_multi_wakeup(multi_);
    if (httpThread_.joinable())
        httpThread_.join();
    curl_multi_cleanup(multi_);
    pending_.clear(); // waits for the threads of e-mails
}

QString Transport::flawOf(const Channel& channel)
{
    if (lacksSecrets(channel))
        return Message::tr("its secrets were not in the backup; enter them again");
    // These go into headers and SMTP commands as they are.
    const QByteArray verbatim = channel.token + channel.from + channel.to.join();
    if (std::ranges::any_of(verbatim, [](char c) { return uchar(c) < ' '; }))
        return Message::tr("its token or an address contains a control character");
    return {};
}

void Transport::send(const Channel& channel, const Notice& notice, Done done)
{
    const Job job{++lastId_, channel, notice};
    pending_[job.id].done = std::move(done);
    if (const QString flaw = flawOf(channel); !flaw.isEmpty())
        return report(job.id, {0, flaw});
    try {
        channel.type == Channel::Type::Email ? startMail(job) : startHttp(job);
    } catch (const std::system_error&) { // no thread could be started
        report(job.id, {0, shortOfMemory().message()});
    }
}

void Transport::startMail(const Job& job)
{
    pending_[job.id].mailThread = std::async(std::launch::async, [this, job] {
        const Transfer transfer(job.channel, job.notice, 3 * timeout_, stop_.get_token());
        report(job.id, transfer.judge(curl_easy_perform(transfer.handle())));
    });
}

void Transport::startHttp(const Job& job)
{
    if (!httpThread_.joinable())
        httpThread_ = std::thread(&Transport::runHttp, this);
    const std::scoped_lock lock(mutex_);
    httpJobs_.push_back(job);
    curl_multi_wakeup(multi_);
}

void Transport::runHttp()
{
    const auto takeJobs = [this] {
        const std::scoped_lock lock(mutex_);
        return std::exchange(httpJobs_, {});
    };
    std::map<CURL*, std::pair<uint64_t, std::unique_ptr<Transfer>>> running;
    while (!stop_.stop_requested()) {
        for (const Job& job : takeJobs()) {
            auto transfer = std::make_unique<Transfer>(job.channel, job.notice, timeout_, stop_.get_token());
            CURL* const handle = transfer->handle();
            curl_multi_add_handle(multi_, handle);
            running[handle] = {job.id, std::move(transfer)};
        }
        int left = 0;
        curl_multi_perform(multi_, &left);
        while (const CURLMsg* ended = curl_multi_info_read(multi_, &left)) {
            const auto node = running.extract(ended->easy_handle);
            const auto& [id, transfer] = node.mapped();
            report(id, transfer->judge(ended->data.result));
            curl_multi_remove_handle(multi_, transfer->handle());
        }
        curl_multi_poll(multi_, nullptr, 0, int(1h / 1ms), nullptr); // or until a transfer's next time-out
    }
    for (const auto& [handle, transfer] : running)
        curl_multi_remove_handle(multi_, handle);
}

void Transport::report(uint64_t id, const Attempt& attempt)
{
    QMetaObject::invokeMethod(
        this, [this, id, attempt] { pending_.extract(id).mapped().done(attempt); }, Qt::QueuedConnection);
}

} // namespace regwatch
