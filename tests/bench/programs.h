#pragma once

#include <QProcess>
#include <QTemporaryDir>

// The programs under test and their peers: on loopback, with their default settings, in temporary folders.
namespace regwatch::bench {

enum class Core : uint8_t { Server, Load, Both };
/// Binds the calling thread, and what it starts from now on, to one core.
void runOn(Core core);

/// Runs a program on the load core to its end, and returns its output. Throws an Error if it fails.
QByteArray runProgram(const QString& program, const QStringList& arguments, const QByteArray& input = {});

/// A server on the server core, killed when this goes.
class Server {
public:
    ~Server();

    quint16 port() const { return port_; }
    QString url() const { return "http://127.0.0.1:" + QString::number(port_); }
    qint64 residentBytes() const { return memoryBytes("VmRSS"); }
    /// The part of that which is not mapped from files, and which a busy system so cannot take back.
    qint64 anonymousBytes() const { return memoryBytes("RssAnon"); }
    double cpuSeconds() const;
    qint64 openDescriptors() const { return countInProc("fd"); }
    qint64 threads() const { return countInProc("task"); }
    /// What it has caused to be written to disk: write_bytes in /proc.
    qint64 writtenBytes() const;
    /// Sends SIGTERM and waits for the end.
    void stop();
    void kill();

protected:
    Server();
    /// Returns once the port takes connections. Throws an Error, with the program's log, if it never does.
    void start(const QString& program, const QStringList& arguments);
    QString filePath(const QString& name) const { return folder_.filePath(name); }

private:
    qint64 memoryBytes(const QString& field) const;
    qint64 countInProc(const QString& folder) const;

    QTemporaryDir folder_;
    QProcess process_;
    quint16 port_;
};

class Regwatch : public Server {
public:
    /// Without --store it has its default store, in a folder of its own.
    explicit Regwatch(const QStringList& options = {});
};

class Redis : public Server {
public:
    explicit Redis(const QStringList& options = {});
    /// The options that make it a regwatch's store.
    QStringList asStore() const { return {"--store", "redis://127.0.0.1:" + QString::number(port())}; }
    /// Runs redis-cli.
    QByteArray command(const QStringList& arguments, const QByteArray& input = {}) const;
};

class Webdis : public Server {
public:
    explicit Webdis(const Redis& redis);
};

} // namespace regwatch::bench
