#pragma once

#include <regwatch/connection.h>
#include <regwatch/json.h>

#include <QDateTime>
#include <QStringList>

namespace regwatch::client {

struct FeedEvent {
    QString id;
    QString type; ///< "created", "expired", "withdrawn", "removed" or an operator's action
    QDateTime time;
    QString name;
    Json value;
    Json metadata;
    QString cause;      ///< "ttl", "operator" or "timeout" if something ended; else empty
    Json json;          ///< all of the event
    bool blind = false; ///< of an expiry: the server could not hear for part of the TTL
    QString by;         ///< the name of the token that caused it, if that has one
    QString note;       ///< the operator's
};

struct FeedOptions {
    QString since = QStringLiteral("now"); ///< a saved cursor(), or empty for the oldest event kept
    QStringList types;                     ///< empty for all
    QString prefix;
    QDateTime from; ///< if valid, only events from then on
    QDateTime to;   ///< if valid, only events before then
};

/// Follows the lifecycle feed: each event once and in order, across outages.
class EventFeed : public QObject {
    Q_OBJECT

public:
    explicit EventFeed(Connection& connection, QObject* parent = nullptr);
    ~EventFeed() override;

    /// Starts, or starts anew. Returns false for an unknown type; the connection says why.
    bool start(const FeedOptions& options = {});
    void stop();

    /// Where to resume. It moves after a page of events was signalled, so none is skipped.
    QString cursor() const;

signals:
    void received(const regwatch::client::FeedEvent& event);
    /// Events may have been lost before the next one: the server no longer has them.
    void gap();
    /// The history has been signalled; what follows is live.
    void caughtUp();

private:
    class Private;
    std::unique_ptr<Private> d_;
};

} // namespace regwatch::client

Q_DECLARE_METATYPE(regwatch::client::FeedEvent)
