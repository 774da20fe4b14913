#pragma once

#include "app/cli/cli.h"
#include "app/cli/verb.h"
#include "core/client/http_connection.h"
#include "core/source/source.h"
#include <regwatch/consumer.h>

#include <QCommandLineParser>
#include <QEventLoop>
#include <QTimer>

#include <optional>

namespace regwatch::cli {

/// A register's name for a message, in quotes if a space at its edge would not show.
QString shownName(const QString& name);

/// One run of a verb: its arguments, its server, its output and its end.
class Invocation : public QObject {
public:
    /// `words` start with the verb. This and whatever reads an argument throw an Error for bad usage.
    Invocation(const Verb& verb, QStringList words);

    QString helpText() const;

    /// The words that are not options, of which there must be so many.
    QStringList arguments(qsizetype least, qsizetype most = std::numeric_limits<qsizetype>::max()) const;
    /// The only argument, or empty if there is none.
    QString prefixArgument() const;
    bool has(const QString& option) const { return parser_.isSet(option); }
    QString value(const QString& option) const;
    QStringList values(const QString& option) const;
    Duration duration(const QString& option, Duration (*parse)(std::string_view)) const;
    /// Read here and not by the server, whose time zone may be another.
    Period period() const;
    void rejectTogether(const QString& option, const QString& other) const;

    client::Endpoint endpoint() const { return {serverUrl(), token()}; }
    Source& source();
    /// Its first failure ends the run if nothing was answered yet. Later ones, and with `waitsForServer` an
    /// unreachable server from the start, are reported while the library keeps trying.
    client::Connection& connection(bool waitsForServer);

    /// A continuation for a call of source() that ends the run on an error.
    template <typename T>
    Then<T> orFail(std::function<void(const T&)> then)
    {
        return [this, then = std::move(then)](const Result<T>& result) {
            if (result)
                then(*result);
            else
                fail(result.error());
        };
    }

    /// Writes to standard output, which is flushed when the event loop is idle.
    void print(std::string_view text);
    /// Ends the run as soon as the reader of standard output is gone, not only at the next write.
    void watchOutput();

    /// Runs until finish(); of several calls to that, the first counts.
    ExitCode exec();
    void finish(ExitCode code);
    void fail(ExitCode code, const QString& message);
    void fail(const Error& error);

private:
    QUrl serverUrl() const;
    static QString token();
    void checkWrite(bool succeeded);

    const Verb& verb_;
    QCommandLineParser parser_;
    QEventLoop loop_;
    QTimer flushTimer_;
    std::optional<ExitCode> exitCode_;
    bool outputFailed_ = false;
    Source* source_ = nullptr;
};

/// For --stay of `get` and `list`: prints each value, and tells of each absence on standard error.
ExitCode follow(Invocation& call, client::Consumer& consumer, bool withNames);
/// For a plain `list`: prints the live registers of a branch.
ExitCode listValues(Invocation& call, const QString& prefix);

} // namespace regwatch::cli
