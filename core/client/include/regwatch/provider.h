#pragma once

#include <regwatch/connection.h>
#include <regwatch/json.h>

namespace regwatch::client {

struct RegisterOptions {
    Json metadata; ///< an object, or null for none
    std::chrono::microseconds ttl = std::chrono::seconds(10);
    bool readOnly = false; ///< does not take change requests
};

/// Keeps registers alive: publishes them, refreshes them at half their TTL and re-creates them after an
/// outage. Calls made in one turn of the event loop share requests. Once the provider is destroyed its
/// registers expire, unless they were withdrawn.
class Provider : public QObject {
    Q_OBJECT

public:
    explicit Provider(Connection& connection, QObject* parent = nullptr);
    ~Provider() override;

    /// Adds or replaces a register. Returns false if the server would refuse it; the connection says why.
    bool provide(const QString& name, const Json& value, const RegisterOptions& options = {});
    /// Gives a provided register a new value. Of values set faster than they can be sent, the last wins.
    bool update(const QString& name, const Json& value);
    /// Stops refreshing it until the next update(), so that it expires if none comes. For a sensor that
    /// fails.
    void pause(const QString& name);

    /// Ends a register on purpose, which raises no alert.
    void withdraw(const QString& name);
    void withdrawAll();

    /// Whether the server has accepted every value and withdrawal so far.
    bool isSent() const;
    /// Runs an event loop until isSent(). For the end of main(), after withdrawAll().
    bool waitForSent(std::chrono::milliseconds timeout = std::chrono::seconds(5));

signals:
    /// Somebody asks for a value. To grant it, call update().
    void changeRequested(const QString& name, const regwatch::client::Json& value);
    /// isSent() has become true.
    void sent();

private:
    class Private;
    std::unique_ptr<Private> d_;
};

} // namespace regwatch::client
