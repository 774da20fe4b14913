#pragma once

#include "core/notify/attempt.h"
#include "core/notify/channel_type.h"

#include <stop_token>

#include <curl/curl.h>

namespace regwatch {

/// One message on its way to a channel's receiver, as a libcurl handle that is ready to be performed.
class Transfer {
public:
    /// It ends within a second once `stop` is requested.
    Transfer(const Channel& channel, const Notice& notice, Duration timeout, std::stop_token stop);
    ~Transfer();
    Q_DISABLE_COPY_MOVE(Transfer)

    CURL* handle() const { return handle_; }
    Attempt judge(CURLcode result) const;

private:
    void setUpHttp(const Channel& channel, const QByteArrayList& headers);
    void setUpSmtp(const Channel& channel, bool logsIn);
    curl_slist* keepList(const QByteArrayList& lines);
    QString describe(CURLcode result) const;

    CURL* const handle_ = curl_easy_init();
    curl_slist* list_ = nullptr; ///< of headers or recipients
    const bool isMail_;
    const Duration timeout_;
    std::stop_token stop_;
    QByteArray body_;
    size_t replyBytes_ = 0;
    int smtpRefusal_ = 0; ///< the status of the last reply that was one
};

} // namespace regwatch
