#pragma once

#include <QList>
#include <QString>

#include <string>

namespace regwatch {

struct RedisEndpoint {
    QString host;
    quint16 port = 0;

    QString toString() const;
    bool operator==(const RedisEndpoint&) const = default;
};

/// Where a shared registry is:
///
///     redis://[USER:PASSWORD@]HOST[:PORT][/DB][?prefix=PREFIX]
///     redis+sentinel://[USER:PASSWORD@]HOST[:PORT][,HOST[:PORT]…]/NAME[/DB][?prefix=PREFIX]
struct RedisAddress {
    QList<RedisEndpoint> endpoints; ///< Redis itself, or the Sentinels
    std::string primaryName;        ///< as the Sentinels know it; empty without them
    std::string user;
    std::string password;
    std::string sentinelPassword;
    unsigned database = 0;
    std::string prefix = "regwatch";

    static bool hasRedisScheme(const QString& text);
    /// Takes passwords from the environment too. Throws an Error, which quotes none of the text.
    static RedisAddress parse(const QString& text);

    bool usesSentinel() const { return !primaryName.empty(); }
    /// Without the user and the passwords.
    QString toString() const;
};

} // namespace regwatch
