#pragma once

#include "tests/bench/bench.h"
#include "tests/bench/programs.h"
#include "tests/support/raw_client.h"

#include <QThread>

#include <atomic>
#include <deque>

// The data that the rows use, and the ways to send it.
namespace regwatch::bench {

/// As in "site3.gw7.sensor42": a hundred sensors a gateway, a hundred gateways a site.
QByteArray sensorName(int index);
/// A number that differs from one round to the next.
QByteArray sensorValue(int index, int round);
/// The body of a PUT /provider for `count` sensors.
QByteArray sensorBatch(int first, int count, int round, const QByteArray& ttl);
/// The TTL for a register that is written now.
QByteArray ttlUntil(Clock::time_point deadline);
/// Packets to send to a broker. A topic and its payload must have less than 126 bytes.
QByteArray mqttConnect();
QByteArray mqttPublish(const QByteArray& topic, const QByteArray& payload);

/// A PUT /provider that must succeed.
void provide(test::RawClient& client, const QByteArray& body);
/// Creates the sensors 0 to count - 1, to live for an hour.
void fill(const Regwatch& server, int count);
void fill(const Redis& server, int count);
/// A number from /stats.
double statistic(const Server& server, const QString& name);
void awaitPollers(const Server& server, int count);

/// Sends `count` long polls, each on its own connection, and returns once all are waiting.
std::deque<test::RawClient> openPolls(const Server& server, int count,
                                      const std::function<QByteArray(int index)>& nameOf);

/// Requests for wrk to send, over and over, on 50 connections.
class Load {
public:
    explicit Load(const Server& server) : url_(server.url()) {}

    void add(const QByteArray& method, const QByteArray& target, const QByteArray& body = {},
             const QByteArray& header = {});
    /// Requests a second. Throws an Error if any fails.
    double run(std::chrono::seconds length) const;

private:
    QString url_;
    QByteArray requests_;
};

/// Another client, which reads one register every millisecond for as long as this lives.
class Bystander {
public:
    explicit Bystander(const QString& url);
    ~Bystander();

    /// Stops it, and returns its longest wait in milliseconds.
    double longestWait();

private:
    std::atomic<bool> stopping_ = false;
    bool failed_ = false;
    double longest_ = 0;
    std::unique_ptr<QThread> thread_;
};

} // namespace regwatch::bench
