#pragma once

#include "core/base/configuration.h"
#include "core/base/error.h"
#include "core/notify/notice.h"

#include <QUrl>

namespace regwatch {

/// What goes to the receiver. The channel's credentials are added on the way.
struct Payload {
    QByteArray body;        ///< of the POST, or the whole e-mail
    QByteArrayList headers; ///< of the POST, each as "Name: value"
    QUrl url;               ///< if it is not the channel's own
};

/// All that one type of channel does differently from the others.
struct ChannelType {
    /// Runs on any thread.
    Payload (*compose)(const Channel& channel, const Notice& notice);
    /// Says what it proves that the receiver took a test message. %1 is the status that it answered.
    QString (*testResult)();
    /// The receiver is kept up to date on all open incidents, instead of being sent each alert.
    bool mirrorsIncidents = false;
};

extern const ChannelType webhookType;
extern const ChannelType ntfyType;
extern const ChannelType emailType;
extern const ChannelType teamsType;
extern const ChannelType alertmanagerType;

inline const ChannelType& typeOf(const Channel& channel)
{
    switch (channel.type) {
    case Channel::Type::Webhook:
        return webhookType;
    case Channel::Type::Ntfy:
        return ntfyType;
    case Channel::Type::Email:
        return emailType;
    case Channel::Type::Teams:
        return teamsType;
    case Channel::Type::Alertmanager:
        return alertmanagerType;
    }
    Q_UNREACHABLE();
}

inline QUrl urlOf(const Channel& channel)
{
    return QUrl(QString::fromUtf8(channel.url));
}

} // namespace regwatch
