#pragma once

#include <regwatch/connection.h>
#include <regwatch/json.h>

#include <QStringList>

namespace regwatch::client {

struct Reading {
    Json value;
    Json metadata; ///< null if there is none
};

/// Follows registers. It always ends up at their latest state; of changes that come faster than it can poll,
/// it signals the last. While the connection is down it signals nothing and keeps what it last read.
class Consumer : public QObject {
    Q_OBJECT

public:
    explicit Consumer(Connection& connection, QObject* parent = nullptr);
    ~Consumer() override;

    /// Returns false for a name that no register can have; the connection says why.
    bool consume(const QString& name);
    bool consume(const QStringList& names);
    /// Also follows every register, present or future, that is `prefix` or lies below it. A prefix stops at
    /// dots, and replaces the one before. Like any listing, this keeps no sliding register alive.
    void consumeAll(const QString& prefix = {});
    void forget(const QString& name);

    /// Nothing while the register is absent or not yet read.
    std::optional<Reading> reading(const QString& name) const;

    /// Asks the register's provider for a value. This is tried once, since a command that arrives long after
    /// it was given may do harm; requestFinished() tells whether the server took it.
    bool request(const QString& name, const Json& value);

signals:
    /// The register is there: at the first look, or after being absent. changed() follows.
    void appeared(const QString& name);
    /// The first value, and each new value or metadata.
    void changed(const QString& name, const regwatch::client::Json& value,
                 const regwatch::client::Json& metadata);
    /// A named register was not there at the first look, or any register has expired or was withdrawn.
    void absent(const QString& name);
    /// Everything asked for so far has been signalled as changed or absent.
    void ready();
    void requestFinished(const QString& name, bool accepted);

private:
    class Private;
    std::unique_ptr<Private> d_;
};

} // namespace regwatch::client
