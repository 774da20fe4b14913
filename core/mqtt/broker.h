#pragma once

#include "core/base/configuration.h"

#include <QString>

namespace regwatch::mqtt {

/// Where to connect, as whom, and what to subscribe to.
struct Broker {
    QByteArray host;
    int port = 0;
    bool usesTls = false;
    QByteArray user;
    QByteArray password;
    QByteArray caCertificate; ///< PEM; empty to trust what the system trusts
    QList<QByteArray> filters;

    /// The URL may be a bare host, and may hold the user and password. Throws an Error that quotes none of
    /// it.
    static Broker of(const MqttSettings& settings);

    /// Without secrets.
    QString url() const;
    bool operator==(const Broker&) const = default;
};

/// Whether the topic falls under one of the filters, or there are none.
bool isSubscribed(const QList<QByteArray>& filters, const std::string& topic);

} // namespace regwatch::mqtt
