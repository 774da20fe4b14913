#pragma once

#include "core/service/service.h"

#include <QStringList>

namespace regwatch::test {

constexpr int storePatienceMs = 60'000; // a Sentinel that was stalled does nothing for 30 s

/// Runs the event loop until the condition holds. False if it never does.
[[nodiscard]] bool eventually(const std::function<bool()>& condition);

/// The last event's id and every entry, as lines that are equal on servers which agree.
QStringList describeRegistry(const Registry& registry);

/// A service on a store, with calls that wait for their answer. Where they return a text, an error is its
/// status and message. Destroying it without close() is a crash.
class OpenService {
public:
    explicit OpenService(std::unique_ptr<Store> store, const ServiceOptions& options = {},
                         const std::function<void(Service&)>& beforeOpening = {});
    explicit OpenService(const QString& address, const ServiceOptions& options = {});

    /// Empty if the store opened.
    QString openError() const { return openError_; }
    QString close();

    /// Empty unless it was refused.
    QString run(const Command& command);
    QString run(Command::Kind kind, const Command::Item& item) { return run({kind, {item}}); }
    QString write(std::string_view name, std::string_view value, Duration ttl = 1h);
    /// Registers called `prefix` and a number, in one command.
    QString writeMany(const std::string& prefix, int count, std::string_view value = "1");
    /// What a consumer gets, or "absent".
    QString read(const std::string& name);
    /// describeRegistry() once it is current.
    QStringList state();

    EventPage events(const EventQuery& query);
    /// The feed as "gap, created a, expired a".
    QString feed(const QByteArray& since = {});
    QByteArray cursor() const { return QByteArray::number(qulonglong(service.events().last())); }

    /// Waits until the store has saved every event so far.
    [[nodiscard]] bool savesEvents() const;

    Service service;

private:
    QString openError_;
};

} // namespace regwatch::test
