#include "app/cli/invocation.h"
#include "app/cli/line_reader.h"
#include "app/cli/mcp/responder.h"
#include "core/base/text.h"

namespace regwatch::cli {
namespace {

ExitCode runMcp(Invocation& call)
{
    constexpr qsizetype longestMessage = 4 * limits::registerBytes;
    call.arguments(0, 0);
    mcp::Responder responder(call.source(), call.endpoint());
    int unfinished = 1; // the input, and each message that is not answered yet
    const mcp::Responder::Answer answer = [&](const std::string& response) {
        if (!response.empty())
            call.print(response + '\n');
        if (--unfinished == 0)
            call.finish(Success);
    };

    LineReader input(longestMessage);
    QObject::connect(&input, &LineReader::line, &call, [&](qint64, const QByteArray& line) {
        if (line.trimmed().isEmpty())
            return;
        ++unfinished;
        responder.receive(view(line), answer);
    });
    QObject::connect(&input, &LineReader::tooLong, &call, [&] {
        ++unfinished;
        answer(mcp::faultFor({}, mcp::Fault::InvalidRequest,
                             Verb::tr("a message can have at most %1 bytes").arg(longestMessage)));
    });
    QObject::connect(&input, &LineReader::ended, &call, [&] { answer({}); });
    return call.exec();
}

} // namespace

Verb mcpVerb()
{
    return {.name = "mcp",
            .summary = Verb::tr("Give an AI assistant the registers, incidents and history."),
            .details = Verb::tr("It speaks the Model Context Protocol on standard input and output, with the "
                                "rights of its token."),
            .example = "--url localhost:8080",
            .run = runMcp};
}

} // namespace regwatch::cli
