#include "app/cli/invocation.h"
#include "app/cli/line_reader.h"
#include "app/cli/quit_signals.h"
#include "core/base/limits.h"
#include "core/client/device_protocol.h"
#include "core/text/duration.h"
#include "core/text/typed_value.h"
#include <regwatch/provider.h>

#include <unistd.h>

namespace regwatch::cli {
namespace {

client::Json typedJson(const QString& text)
{
    return client::CheckedJson::from(view(parseTypedValue(text)));
}

class ProvideCommand : public QObject {
public:
    explicit ProvideCommand(Invocation& call)
        : call_(call), words_(call.arguments(1, 3)), connection_(call.connection(call.has("stay"))),
          provider_(connection_), options_{.metadata = typedJson(words_.value(2, "null")),
                                           .ttl = call.duration("ttl", parseTtl),
                                           .readOnly = call.has("read-only")}
    {
        client::checkedName(words_.first());
        call.rejectTogether("lines-only", "stay");
        if (call.has("lines-only") && !LineReader::hasInput())
            throw Error(Verb::tr("--lines-only needs lines on standard input"));
        // A sensor that has said nothing yet must neither look alive nor lose its last value to a null.
        const bool awaitsFirstLine = words_.size() == 1 && LineReader::hasInput() && !isatty(STDIN_FILENO);
        if (!awaitsFirstLine && !publish(words_.value(1, "null")))
            throw Error(connection_.errorString());
        connect(&provider_, &client::Provider::changeRequested, this, &ProvideCommand::grant);
        if (LineReader::hasInput())
            readInput();
    }

    ExitCode run()
    {
        std::optional<QuitSignals> quitSignals;
        if (call_.has("withdraw"))
            quitSignals.emplace([this] { call_.finish(Success); });
        const ExitCode code = call_.exec();
        if (code == ServerFailure)
            return code;
        if (call_.has("withdraw"))
            provider_.withdrawAll();
        if (provider_.waitForSent())
            return code;
        printError(call_.has("withdraw") ? Verb::tr("the withdrawal did not reach the server")
                                         : Verb::tr("the last value did not reach the server"));
        return ServerFailure;
    }

private:
    bool publish(const QString& typed)
    {
        const client::Json value = typedJson(typed);
        if (!(published_ ? provider_.update(words_.first(), value)
                         : provider_.provide(words_.first(), value, options_)))
            return false;
        published_ = true;
        lastLineWasBad_ = false;
        pauseUnlessTrusted();
        return true;
    }

    /// A sensor that fails must not look alive on the strength of its last good value.
    void pauseUnlessTrusted()
    {
        if (lastLineWasBad_ || call_.has("lines-only"))
            provider_.pause(words_.first());
    }

    void grant(const QString& name, const client::Json& value)
    {
        if (provider_.update(name, value))
            call_.print(view(value.text() + '\n'));
        else
            printError(connection_.errorString());
        pauseUnlessTrusted();
    }

    void readInput()
    {
        LineReader& input = input_.emplace(2 * limits::registerBytes); // room for space between tokens
        connect(&input, &LineReader::line, this, &ProvideCommand::takeLine);
        connect(&input, &LineReader::tooLong, this, [this](qint64 number) {
            rejectLine(number, Verb::tr("a value may have at most %1 bytes").arg(limits::registerBytes));
        });
        connect(&input, &LineReader::ended, this, [this] {
            if (call_.has("stay")) {
                if (!published_)
                    publish("null");
                return;
            }
            if (!published_)
                return call_.fail(Negative, Verb::tr("the input ended without a value"));
            // Through the event loop, so that a server that cannot be reached is reported as at any start.
            const auto finish = [this] { call_.finish(hadBadLine_ ? Negative : Success); };
            if (connection_.state() == client::Connection::State::Connecting)
                connect(&provider_, &client::Provider::sent, this, finish);
            else
                finish();
        });
    }

    void takeLine(qint64 number, const QByteArray& line)
    {
        if (!line.isValidUtf8() || line.contains('\0'))
            return rejectLine(number, Verb::tr("this is not text in UTF-8"));
        const QString text = toString(withoutByteOrderMark(view(line)));
        try {
            if (!text.trimmed().isEmpty() && !publish(text))
                rejectLine(number, connection_.errorString());
        } catch (const Error& error) {
            rejectLine(number, error.message());
        }
    }

    void rejectLine(qint64 number, const QString& cause)
    {
        hadBadLine_ = lastLineWasBad_ = true;
        pauseUnlessTrusted();
        printError(Verb::tr("line %1 is skipped: %2").arg(QString::number(number), cause));
    }

    Invocation& call_;
    const QStringList words_;
    client::Connection& connection_;
    client::Provider provider_;
    const client::RegisterOptions options_;
    std::optional<LineReader> input_;
    bool published_ = false;
    bool hadBadLine_ = false;
    bool lastLineWasBad_ = false;
};

} // namespace

Verb provideVerb()
{
    return {.name = "provide",
            .arguments = Verb::tr("NAME [VALUE] [METADATA]"),
            .summary = Verb::tr("Publish a register and keep it alive."),
            .details = Verb::tr(
                "Each line of standard input is a new value. Change requests are applied and printed.\n"
                "After a bad line, the register is not refreshed until a good one comes.\n"
                "When the input ends, so does this, and the register is left to expire.\n"
                "Without any input (/dev/null) it runs until it is stopped."),
            .example = "site3.gw7.temp 22.5 '{\"unit\":\"C\"}' --ttl 30s",
            .options = {{{"t", "ttl"},
                         Verb::tr("How long it lives without a refresh. Default: 5s."),
                         Verb::tr("DURATION"),
                         "5s"},
                        {{"l", "lines-only"},
                         Verb::tr("Refresh only with each line, so that it expires when the lines stop.")},
                        {{"r", "read-only"}, Verb::tr("Take no change requests.")},
                        {{"s", "stay"},
                         Verb::tr("Go on when the input ends, and wait for a server that is not up yet.")},
                        {{"w", "withdraw"},
                         Verb::tr("Withdraw the register on stopping, so that it raises no alert.")}},
            .run = [](Invocation& call) { return ProvideCommand(call).run(); }};
}

} // namespace regwatch::cli
