#include "app/cli/invocation.h"

#include "core/base/names.h"
#include "core/client/server_url.h"
#include "core/protocol/fields.h"
#include "core/source/remote_source.h"
#include "core/text/timestamp.h"

#include <QSocketNotifier>

#include <cerrno>
#include <csignal>
#include <cstdio>

namespace regwatch::cli {
namespace {

/// Goes in front of a negative number, which the parser would take for options. No argument can contain it.
constexpr QChar negativeNumberMark = QChar::Null;

} // namespace

QString shownName(const QString& name)
{
    const QString shown = excerpt(view(name.toUtf8()), 200);
    return shown == shown.trimmed() ? shown : '"' + shown + '"';
}

Invocation::Invocation(const Verb& verb, QStringList words) : verb_(verb)
{
    std::signal(SIGPIPE, SIG_IGN);
    flushTimer_.setSingleShot(true);
    connect(&flushTimer_, &QTimer::timeout, this, [this] { checkWrite(std::fflush(stdout) == 0); });

    parser_.addOptions(verb.options);
    parser_.addOption(
        {"url", Verb::tr("The server. Default: $REGISTRY, or else %1.").arg("http://localhost:8080"), "URL"});
    parser_.addOption({{"h", "help"}, Verb::tr("Show this help.")});
    for (QString& word : words) {
        if (word.size() > 1 && word[0] == '-' && (word[1].isDigit() || word[1] == '.'))
            word.prepend(negativeNumberMark);
    }
    if (!parser_.parse(words))
        throw Error(parser_.errorText());
}

QString Invocation::helpText() const
{
    // The parser's own first line would lack the verb.
    const QString options = parser_.helpText().section('\n', 1).trimmed();
    return QStringList{
        Verb::tr("Usage: %1").arg(("regwatch " + verb_.name + ' ' + verb_.arguments).trimmed()),
        (verb_.summary + '\n' + verb_.details).trimmed(), options,
        Verb::tr("Example:") + "\n  regwatch " + verb_.name + ' ' + verb_.example,
        Verb::tr("A token, if the server needs one, is taken from $REGWATCH_TOKEN.") + '\n'}
        .join("\n\n");
}

QStringList Invocation::arguments(qsizetype least, qsizetype most) const
{
    QStringList words = parser_.positionalArguments().replaceInStrings(negativeNumberMark, "");
    if (words.size() < least)
        throw Error(Verb::tr("%1 needs %2").arg(verb_.name, verb_.arguments));
    if (words.size() > most) {
        throw Error(Verb::tr("\"%1\" is one argument too many; put quotes around anything with spaces")
                        .arg(excerpt(view(words[most].toUtf8()))));
    }
    return words;
}

QString Invocation::prefixArgument() const
{
    QString prefix = arguments(0, 1).value(0);
    if (!prefix.isEmpty())
        checkName(prefix.toStdString());
    return prefix;
}

QString Invocation::value(const QString& option) const
{
    return parser_.value(option).remove(negativeNumberMark);
}

QStringList Invocation::values(const QString& option) const
{
    return parser_.values(option).replaceInStrings(negativeNumberMark, "");
}

Duration Invocation::duration(const QString& option, Duration (*parse)(std::string_view)) const
{
    return inField("--" + option.toStdString(), [&] { return parse(value(option).toStdString()); });
}

Period Invocation::period() const
{
    const auto read = [&](const QString& option, WallTime absent) {
        const auto parse = [&] { return parseTypedTime(value(option).toStdString(), wallNow()); };
        return has(option) ? inField("--" + option.toStdString(), parse) : absent;
    };
    const Period period{read("from", WallTime()), read("to", WallTime::max())};
    if (period.from > period.to)
        throw Error(Verb::tr("--from is later than --to"));
    return period;
}

void Invocation::rejectTogether(const QString& option, const QString& other) const
{
    if (has(option) && has(other))
        throw Error(Verb::tr("--%1 and --%2 cannot be used together").arg(option, other));
}

QUrl Invocation::serverUrl() const
{
    if (has("url"))
        return inField("--url", [&] { return parseServerUrl(value("url")); });
    const QString registry = qEnvironmentVariable("REGISTRY").trimmed();
    return inField("REGISTRY", [&] { return parseServerUrl(registry.isEmpty() ? "localhost" : registry); });
}

QString Invocation::token()
{
    return qEnvironmentVariable("REGWATCH_TOKEN");
}

Source& Invocation::source()
{
    if (!source_)
        source_ = new RemoteSource(serverUrl(), token(), this);
    return *source_;
}

client::Connection& Invocation::connection(bool waitsForServer)
{
    using State = client::Connection::State;
    auto* const server = new client::Connection(serverUrl(), {.token = token()}, this);
    connect(
        server, &client::Connection::stateChanged, this,
        [this, server, waitsForServer, previous = State::Connecting, hasWorked = false](State state) mutable {
            if (state == State::Connected && previous != State::Connecting)
                printError(Verb::tr("connected"));
            else if (state != State::Connected &&
                     (hasWorked || (waitsForServer && state == State::Disconnected)))
                printError(Verb::tr("%1; trying again").arg(server->errorString()));
            else if (state != State::Connected)
                fail(ServerFailure, server->errorString());
            hasWorked = hasWorked || state == State::Connected;
            previous = state;
        });
    return *server;
}

void Invocation::print(std::string_view text)
{
    if (exitCode_)
        return;
    checkWrite(std::fwrite(text.data(), 1, text.size(), stdout) == text.size());
    if (!flushTimer_.isActive())
        flushTimer_.start(0);
}

void Invocation::watchOutput()
{
    // A pipe without a reader polls as an error, which Qt counts as an exception.
    auto* const notifier = new QSocketNotifier(fileno(stdout), QSocketNotifier::Exception, this);
    connect(notifier, &QSocketNotifier::activated, this, [this] { finish(Success); });
}

void Invocation::checkWrite(bool succeeded)
{
    if (succeeded || std::exchange(outputFailed_, true))
        return;
    if (errno != EPIPE) {
        printError(Verb::tr("cannot write the output: %1").arg(qt_error_string(errno)));
        exitCode_ = Negative;
    }
    finish(Success);
}

ExitCode Invocation::exec()
{
    if (!exitCode_)
        loop_.exec();
    checkWrite(std::fflush(stdout) == 0);
    return *exitCode_;
}

void Invocation::finish(ExitCode code)
{
    exitCode_ = exitCode_.value_or(code);
    loop_.quit();
}

void Invocation::fail(ExitCode code, const QString& message)
{
    if (!exitCode_)
        printError(message);
    finish(code);
}

void Invocation::fail(const Error& error)
{
    const bool isBadInput = error.kind() == Error::Kind::Invalid || error.kind() == Error::Kind::TooLarge;
    fail(isBadInput ? BadUsage : ServerFailure, error.message());
}

} // namespace regwatch::cli
