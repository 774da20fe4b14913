#pragma once

#include "core/mqtt/broker.h"
#include "core/mqtt/publication.h"

#include <QTemporaryFile>

#include <memory>
#include <vector>

struct mosquitto;

namespace regwatch::mqtt {

/// One connection to a broker, by libmosquitto. It only subscribes: it publishes nothing and leaves no will.
/// Its calls block, and throw an Error that says, without secrets, why the connection is over.
class Connection {
public:
    /// A broker that says nothing is asked after this time, and given up after as much again.
    static constexpr auto keepAlive = 10s;

    explicit Connection(const Broker& broker);
    ~Connection();
    Q_DISABLE_COPY_MOVE(Connection)

    /// Waits a moment at most for the broker, or for `interruption` to be readable, and returns a small
    /// batch of what has come.
    std::vector<Publication> receive(int interruption);
    /// Keeps the connection open for a caller who has no room for messages.
    void idle();

    bool isSubscribed() const { return isSubscribed_; }
    /// Whether it ended because the broker had long been silent.
    bool hasTimedOut() const { return hasTimedOut_; }

private:
    void setCallbacks();
    void setUpTls();
    void subscribe();
    void check(int result);
    QString describe(int result, int systemError) const;

    Broker broker_;
    std::unique_ptr<mosquitto, void (*)(mosquitto*)> client_;
    QTemporaryFile caFile_; ///< the library takes certificates only from files
    std::vector<Publication> received_;
    size_t receivedBytes_ = 0;
    QString refusal_;
    QString tlsFault_;
    bool isAccepted_ = false;
    bool isSubscribing_ = false;
    bool isSubscribed_ = false;
    bool hasTimedOut_ = false;
};

} // namespace regwatch::mqtt
