#pragma once

#include "tests/support/reserved_port.h"

#include <QProcess>
#include <QTemporaryDir>

namespace regwatch::test {

/// A real broker on a free loopback port. It keeps no retained message over a restart.
class MosquittoProcess {
public:
    enum Option : uint8_t {
        Password = 1, ///< it admits only `user`
        Tls = 2,      ///< its certificate is for "localhost"
        ForLoad = 4,  ///< it logs no packets, and drops none for a slow subscriber
    };
    static constexpr const char* user = "ada";
    static constexpr const char* password = "s3cret/#@:?";

    explicit MosquittoProcess(unsigned options = 0);
    ~MosquittoProcess();
    Q_DISABLE_COPY_MOVE(MosquittoProcess)

    void start();
    void kill();

    QString port() const { return QString::number(port_.number()); }
    QString url() const { return "mqtt://127.0.0.1:" + port(); }
    QString certificateFile() const { return folder_.filePath("certificate.pem"); }
    /// A line for each packet.
    QString log() const;
    /// How many there have been since its start.
    qsizetype subscriptions() const;

    /// What mosquitto_pub and mosquitto_sub need to connect.
    QStringList clientArguments() const;
    /// Returns once the broker has the message.
    void publish(const QString& topic, const QString& payload, bool retain = false) const;

private:
    unsigned options_;
    QTemporaryDir folder_;
    ReservedPort port_;
    QProcess process_;
};

} // namespace regwatch::test
