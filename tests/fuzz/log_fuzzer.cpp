// The input is read twice: as a log's frame that passed its checksum, and as lines to be logged.
#include "core/base/text.h"
#include "core/store/sqlite/log_codec.h"
#include "tests/fuzz/fuzzer.h"

namespace regwatch::fuzz {
namespace {

using Logged = std::vector<std::pair<Command, Moment>>;

void checkRoundTrip(const Logged& commands)
{
    std::string frame;
    LogEncoder encoder;
    for (const auto& [command, at] : commands)
        encoder.append(frame, command, at);
    LogDecoder decoder;
    ByteReader in(frame);
    for (const auto& [command, at] : commands) {
        const auto [read, readAt] = decoder.read(in);
        check(read == command && readAt.time == at.time && readAt.wall == at.wall);
    }
    check(in.atEnd());
}

void checkRepeatedLines(std::string_view lines)
{
    std::string written;
    RepeatedTextWriter writer;
    for (std::string_view rest = lines; !rest.empty();)
        writer.append(written, takeUntil(rest, '\n'));
    RepeatedTextReader reader;
    ByteReader in(written);
    while (!lines.empty())
        check(reader.read(in) == takeUntil(lines, '\n'));
    check(in.atEnd());
}

} // namespace

void tryInput(std::string_view input)
{
    Logged commands;
    accepted([&] {
        LogDecoder decoder;
        for (ByteReader in(input); !in.atEnd();)
            commands.push_back(decoder.read(in));
        return true;
    });
    checkRoundTrip(commands);
    checkRepeatedLines(input);
}

} // namespace regwatch::fuzz
