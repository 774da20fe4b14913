#pragma once

#include "core/base/time.h"

#include <QString>

namespace regwatch {

/// How one attempt at a delivery ended. Its texts never hold the URL, nor the words of the reply, which might
/// repeat a secret.
struct Attempt {
    /// What a failure is due to.
    enum class Fault : uint8_t {
        Outage,           ///< it may pass by itself
        Settings,         ///< the channel's URL or credentials
        Content,          ///< this one message
        SettingsOrContent ///< the answer does not say which
    };

    int status = 0;  ///< of HTTP or SMTP; zero if no reply came
    QString problem; ///< empty if the receiver took the message
    Fault fault = Fault::Outage;
    Duration retryAfter{};
    QString warning; ///< it was taken, but not for everybody
};

/// What the final status of a reply means.
Attempt judgeHttpStatus(int status);
Attempt judgeSmtpRefusal(int status);

/// The wait that a Retry-After header asks for, in seconds or as a date; zero if it is neither.
Duration parseRetryAfter(const QByteArray& header, WallTime now);

} // namespace regwatch
