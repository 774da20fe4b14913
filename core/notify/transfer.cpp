#include "core/notify/transfer.h"

#include "core/base/limits.h"
#include "core/text/duration.h"

#include <cerrno>

namespace regwatch {

namespace {

constexpr size_t replyBytesRead = 64 * limits::KiB;

} // namespace

Transfer::Transfer(const Channel& channel, const Notice& notice, Duration timeout, std::stop_token stop)
    : isMail_(channel.type == Channel::Type::Email), timeout_(timeout), stop_(std::move(stop))
{
    const Payload payload = typeOf(channel).compose(channel, notice);
    body_ = payload.body;
    const QUrl url = payload.url.isEmpty() ? urlOf(channel) : payload.url;
    curl_easy_setopt(handle_, CURLOPT_URL, url.toEncoded(QUrl::RemoveUserInfo).constData());
    if (url.host() == "localhost" || url.host() == "127.0.0.1" || url.host() == "::1")
        curl_easy_setopt(handle_, CURLOPT_PROXY, ""); // to a proxy, these would mean its own machine

    const QByteArray user = channel.user.isEmpty() ? url.userName().toUtf8() : channel.user;
    const QByteArray password = channel.password.isEmpty() ? url.password().toUtf8() : channel.password;
    const bool logsIn = !user.isEmpty() || !password.isEmpty();
    if (logsIn) {
        curl_easy_setopt(handle_, CURLOPT_USERNAME, user.constData());
        curl_easy_setopt(handle_, CURLOPT_PASSWORD, password.constData());
    }
    if (QByteArray pem = channel.caCertificate; !pem.isEmpty()) {
        curl_blob blob{pem.data(), size_t(pem.size()), CURL_BLOB_COPY};
        curl_easy_setopt(handle_, CURLOPT_CAINFO_BLOB, &blob);
    }

    curl_easy_setopt(handle_, CURLOPT_TIMEOUT_MS, long(timeout / 1ms));
    curl_easy_setopt(handle_, CURLOPT_NOSIGNAL, 1L);
    // Otherwise giving up on a host name waits for the resolver, and holds up the other channels.
    curl_easy_setopt(handle_, CURLOPT_QUICK_EXIT, 1L);
    // libcurl would send a message a second time, unasked, if a connection that it had kept broke.
    curl_easy_setopt(handle_, CURLOPT_FORBID_REUSE, 1L);
    curl_easy_setopt(handle_, CURLOPT_NOPROGRESS, 0L);
    curl_easy_setopt(handle_, CURLOPT_XFERINFODATA, &stop_);
    curl_easy_setopt(
        handle_, CURLOPT_XFERINFOFUNCTION, +[](void* token, curl_off_t, curl_off_t, curl_off_t, curl_off_t) {
            return int(static_cast<std::stop_token*>(token)->stop_requested());
        });
    curl_easy_setopt(handle_, CURLOPT_WRITEDATA, &replyBytes_);
    curl_easy_setopt(
        handle_, CURLOPT_WRITEFUNCTION, +[](char*, size_t, size_t size, void* total) {
            return (*static_cast<size_t*>(total) += size) < replyBytesRead ? size : 0;
        });
    isMail_ ? setUpSmtp(channel, logsIn) : setUpHttp(channel, payload.headers);
}

Transfer::~Transfer()
{
    curl_easy_cleanup(handle_);
    curl_slist_free_all(list_);
}

/// libcurl follows no redirect unless it is told to, so credentials go to the channel's host alone.
void Transfer::setUpHttp(const Channel& channel, const QByteArrayList& headers)
{
    curl_easy_setopt(handle_, CURLOPT_PROTOCOLS_STR, "http,https");
    // With HTTP/2, channels to one host would share a connection, and so its failures.
    curl_easy_setopt(handle_, CURLOPT_HTTP_VERSION, long(CURL_HTTP_VERSION_1_1));
    curl_easy_setopt(handle_, CURLOPT_USERAGENT, "regwatch");
    QByteArrayList all = headers + QByteArrayList{"Expect:"}; // a large body need not wait for a go-ahead
    if (!channel.token.isEmpty())
        all.append("Authorization: Bearer " + channel.token);
    curl_easy_setopt(handle_, CURLOPT_HTTPHEADER, keepList(all));
    curl_easy_setopt(handle_, CURLOPT_POSTFIELDSIZE, long(body_.size()));
    curl_easy_setopt(handle_, CURLOPT_POSTFIELDS, body_.constData());
}

void Transfer::setUpSmtp(const Channel& channel, bool logsIn)
{
    curl_easy_setopt(handle_, CURLOPT_PROTOCOLS_STR, "smtp,smtps");
    curl_easy_setopt(handle_, CURLOPT_USE_SSL, long(logsIn ? CURLUSESSL_ALL : CURLUSESSL_TRY));
    // The overall time-out does not cover the wait for the answer to QUIT.
    curl_easy_setopt(handle_, CURLOPT_SERVER_RESPONSE_TIMEOUT, long(timeout_ / 1s + 1));
    curl_easy_setopt(handle_, CURLOPT_MAIL_FROM, channel.from.constData());
    curl_easy_setopt(handle_, CURLOPT_MAIL_RCPT, keepList(channel.to));
    curl_easy_setopt(handle_, CURLOPT_MAIL_RCPT_ALLLOWFAILS,
                     1L); // one closed mailbox must not silence the rest
    curl_easy_setopt(handle_, CURLOPT_UPLOAD, 1L);
    curl_easy_setopt(handle_, CURLOPT_READDATA, &body_);
    curl_easy_setopt(
        handle_, CURLOPT_READFUNCTION, +[](char* buffer, size_t, size_t room, void* body) {
            QByteArray& rest = *static_cast<QByteArray*>(body);
            const size_t size = view(rest).copy(buffer, room);
            rest.remove(0, qsizetype(size));
            return size;
        });
    curl_easy_setopt(handle_, CURLOPT_HEADERDATA, &smtpRefusal_);
    curl_easy_setopt(
        handle_, CURLOPT_HEADERFUNCTION, +[](char* line, size_t, size_t size, void* refusal) {
            if (const int status = QByteArray(line, qsizetype(size)).left(3).toInt(); status >= 400)
                *static_cast<int*>(refusal) = status;
            return size;
        });
}

curl_slist* Transfer::keepList(const QByteArrayList& lines)
{
    for (const QByteArray& line : lines)
        list_ = curl_slist_append(list_, line.constData());
    return list_;
}

Attempt Transfer::judge(CURLcode result) const
{
    long status = 0;
    curl_easy_getinfo(handle_, CURLINFO_RESPONSE_CODE, &status);
    if (!isMail_ && status >= 200) { // whatever became of the rest of the reply
        Attempt attempt = judgeHttpStatus(int(status));
        if (curl_header* header = nullptr;
            curl_easy_header(handle_, "Retry-After", 0, CURLH_HEADER, -1, &header) == CURLHE_OK)
            attempt.retryAfter = parseRetryAfter(header->value, wallNow());
        return attempt;
    }
    if (isMail_ && result == CURLE_OK) {
        // 550 to 553 and 450 to 452 are about a mailbox. Others, such as to EHLO or QUIT, cost nobody the
        // mail.
        const bool ofMailbox = smtpRefusal_ % 100 >= 50 && smtpRefusal_ % 100 <= 53;
        return {.status = 250,
                .warning = ofMailbox ? Message::tr("the mail server refused some of the recipients (SMTP %1)")
                                           .arg(smtpRefusal_)
                                     : QString()};
    }
    return smtpRefusal_ != 0 && result != CURLE_USE_SSL_FAILED ? judgeSmtpRefusal(smtpRefusal_)
                                                               : Attempt{0, describe(result)};
}

/// libcurl's own account of an error, in its error buffer, can hold parts of the URL.
QString Transfer::describe(CURLcode result) const
{
    long systemError = 0;
    curl_easy_getinfo(handle_, CURLINFO_OS_ERRNO, &systemError);
    if (result == CURLE_COULDNT_CONNECT && systemError == ECONNREFUSED)
        return Message::tr("the receiver refused the connection");
    switch (result) {
    case CURLE_COULDNT_RESOLVE_HOST:
        return Message::tr("the receiver's host name was not found");
    case CURLE_OPERATION_TIMEDOUT:
        return Message::tr("the receiver did not answer within %1").arg(formatDuration(timeout_));
    case CURLE_GOT_NOTHING:
    case CURLE_RECV_ERROR:
        return Message::tr("the receiver closed the connection without a reply");
    case CURLE_UNSUPPORTED_PROTOCOL:
    case CURLE_WEIRD_SERVER_REPLY:
        return Message::tr("the receiver speaks another protocol; check the URL's scheme and port");
    case CURLE_SSL_CONNECT_ERROR:
        return Message::tr("the TLS handshake failed");
    case CURLE_PEER_FAILED_VERIFICATION:
        return Message::tr("the receiver's certificate is not trusted, has expired or is for another host");
    case CURLE_USE_SSL_FAILED:
        return Message::tr("the mail server offers no TLS, and the password is not sent without it");
    default:
        return Message::tr("the receiver cannot be reached (%1)").arg(curl_easy_strerror(result));
    }
}

} // namespace regwatch
