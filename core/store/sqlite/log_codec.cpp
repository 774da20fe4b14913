#include "core/store/sqlite/log_codec.h"

#include "core/registry/stored_command.h"

namespace regwatch {
namespace {

Duration readTimeStep(ByteReader& in, Duration from)
{
    const Duration step(fromZigZag(in.number()));
    if (step < -farthestTime - from || step > farthestTime - from)
        ByteReader::fail();
    return step;
}

} // namespace

void LogEncoder::append(std::string& out, const Command& command, Moment at)
{
    ByteWriter writer(out);
    const Duration step = at.time - previous_.time;
    writer.number(zigZag(step.count()));
    writer.number(zigZag((at.wall - previous_.wall - step).count()));
    previous_ = at;

    TaggedWriter field(fields_);
    const auto allButItems = [&](int tag, const auto& member) {
        if constexpr (!std::is_same_v<decltype(member), const std::vector<Command::Item>&>)
            field(tag, member);
    };
    fields_.clear();
    Stored<Command>::fields(allButItems, command);
    commands_.append(out, fields_);
    writer.number(command.items.size());
    for (Command::Item item : command.items) {
        const std::string_view value = std::exchange(item.value, {});
        fields_.clear();
        Stored<Command::Item>::fields(field, item);
        items_.append(out, fields_);
        writer.text(value);
    }
}

std::pair<Command, Moment> LogDecoder::read(ByteReader& in)
{
    const Duration step = readTimeStep(in, previous_.time.time_since_epoch());
    previous_ = {previous_.time + step, previous_.wall + step};
    previous_.wall += readTimeStep(in, previous_.wall.time_since_epoch());
    Command command = decodeCommand(commands_.read(in));
    for (uint64_t left = in.number(); left > 0; --left) {
        command.items.push_back(TaggedReader::read<Command::Item>(items_.read(in)));
        command.items.back().value = in.text();
    }
    return {std::move(command), previous_};
}

} // namespace regwatch
