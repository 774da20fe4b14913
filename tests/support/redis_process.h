#pragma once

#include "tests/support/reserved_port.h"

#include <QProcess>
#include <QTemporaryDir>

namespace regwatch::test {

/// A real Redis or Sentinel on a free loopback port, which saves nothing unless told to. $REGWATCH_TEST_REDIS
/// names another program than redis-server, such as valkey-server.
class RedisProcess {
public:
    /// Each setting is a line of its configuration. With "sentinel …" among them, it is a Sentinel.
    explicit RedisProcess(const QStringList& settings = {});
    ~RedisProcess();
    Q_DISABLE_COPY_MOVE(RedisProcess)

    /// Starts it again on the same port. False if it ended without serving.
    bool start();
    void kill();
    /// As signalProcess().
    void sendSignal(int signal) const;

    /// Where it keeps its files.
    QString folder() const { return folder_.path(); }
    QString port() const { return QString::number(port_.number()); }
    QString url() const { return "redis://127.0.0.1:" + port(); }
    /// What redis-cli prints for this command, whose words are separated by spaces.
    QString ask(const QString& command) const;

private:
    QTemporaryDir folder_;
    ReservedPort port_;
    QProcess process_;
    bool isSentinel_;
};

} // namespace regwatch::test
