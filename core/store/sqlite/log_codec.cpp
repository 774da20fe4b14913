#include "core/store/sqlite/log_codec.h"

#include "core/base/limits.h"
#include "core/registry/stored_command.h"

namespace regwatch {
namespace {

/// A place in the table and the flag "its text follows" fit into two bytes.
constexpr size_t recentTexts = 1 << 14;
constexpr unsigned textFollows = recentTexts;
constexpr size_t longestRecentText = limits::KiB;
constexpr size_t mostRecentBytes = 512 * limits::KiB;

/// The sign goes into the lowest bit.
uint64_t packStep(Duration step)
{
    return uint64_t(step.count()) << 1 ^ uint64_t(step.count() >> 63);
}

Duration unpackStep(uint64_t number)
{
    return Duration(int64_t(number >> 1 ^ -(number & 1)));
}

} // namespace

LogEncoder::LogEncoder() : recent_(recentTexts) {}

void LogEncoder::append(std::string& out, const Command& command, Moment at)
{
    ByteWriter writer(out);
    const Duration step = at.time - previous_.time;
    writer.number(packStep(step));
    writer.number(packStep(at.wall - previous_.wall - step));
    previous_ = at;

    TaggedWriter field(text_);
    const auto allButItems = [&](int tag, const auto& member) {
        if constexpr (!std::is_same_v<decltype(member), const std::vector<Command::Item>&>)
            field(tag, member);
    };
    Stored<Command>::fields(allButItems, command);
    appendRepeatable(out);
    writer.number(command.items.size());
    for (Command::Item item : command.items) {
        const std::string_view value = std::exchange(item.value, {});
        Stored<Command::Item>::fields(field, item);
        appendRepeatable(out);
        writer.text(value);
    }
}

void LogEncoder::appendRepeatable(std::string& out)
{
    // The reader need not know: what is forgotten here is written again.
    if (texts_.size() > mostRecentBytes) {
        texts_.clear();
        std::ranges::fill(recent_, Recent());
    }
    const size_t hash = hashText(text_);
    const size_t place = hash % recentTexts;
    const Recent wanted{uint32_t(texts_.size()), uint16_t(text_.size()), uint16_t(hash / recentTexts | 1)};
    Recent& recent = recent_[place];
    const bool isKnown =
        recent.hash == wanted.hash && std::string_view(texts_).substr(recent.start, recent.size) == text_;
    out += char(place);
    out += char((place | (isKnown ? 0 : textFollows)) >> 8);
    if (!isKnown) {
        ByteWriter(out).text(text_);
        recent = text_.size() <= longestRecentText ? wanted : Recent();
        texts_.append(text_, 0, recent.size);
    }
    text_.clear();
}

LogDecoder::LogDecoder() : recent_(recentTexts) {}

std::pair<Command, Moment> LogDecoder::read(ByteReader& in)
{
    const Duration step = unpackStep(in.number());
    previous_ = {previous_.time + step, previous_.wall + step + unpackStep(in.number())};
    Command command = decodeCommand(readRepeatable(in));
    for (uint64_t left = in.number(); left > 0; --left) {
        command.items.push_back(TaggedReader::read<Command::Item>(readRepeatable(in)));
        command.items.back().value = in.text();
    }
    return {std::move(command), previous_};
}

std::string_view LogDecoder::readRepeatable(ByteReader& in)
{
    const std::string_view rest = in.rest();
    if (rest.size() < 2)
        ByteReader::fail();
    in = ByteReader(rest.substr(2));
    const unsigned number = uint8_t(rest[0]) | unsigned(uint8_t(rest[1])) << 8;
    std::string_view& recent = recent_[number % recentTexts];
    if (number >= textFollows)
        recent = in.text();
    return recent;
}

} // namespace regwatch
