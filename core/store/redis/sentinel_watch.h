#pragma once

#include "core/store/redis/redis_connection.h"

namespace regwatch {

/// Keeps asking a Sentinel where the primary is. A primary that was replaced goes on taking writes for a
/// while, all of which are lost, so waiting for it to fail would not do.
class SentinelWatch : public QObject {
    Q_OBJECT

public:
    explicit SentinelWatch(RedisAddress address);

    /// Turns to the next Sentinel, in case this one is behind the others.
    void askAnother();

signals:
    /// With each answer, changed or not.
    void found(const regwatch::RedisEndpoint& primary);
    /// Each Sentinel has failed in turn. The watch goes on.
    void failed(const QString& cause);

private:
    void ask();
    void connectToSentinel();
    void giveUpOnSentinel(const QString& cause);

    RedisAddress address_;
    qsizetype current_ = 0;
    qsizetype failuresInARow_ = 0;
    std::unique_ptr<RedisConnection> connection_;
    bool needsConnection_ = true;
    QTimer timer_;
};

} // namespace regwatch
