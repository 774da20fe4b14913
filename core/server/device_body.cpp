#include "core/server/device_body.h"

#include "core/base/limits.h"
#include "core/base/names.h"
#include "core/base/text.h"
#include "core/protocol/fields.h"
#include "core/text/duration.h"

namespace regwatch {
namespace {

class DeviceBodyParser {
public:
    DeviceBodyParser(Command::Kind kind, JsonReader& reader) : command_{kind}, reader_(reader) {}

    Command parse()
    {
        bool hasRegisters = false;
        Duration batchTtl{};
        reader_.object([&](std::string_view key) {
            if (equalsIgnoringCase(key, "registers")) {
                hasRegisters = true;
                readRegisters();
            } else if (isWrite() && equalsIgnoringCase(key, "ttl")) {
                batchTtl = inField("ttl", [this] { return readTtl(); });
            } else {
                reader_.skip();
            }
        });
        reader_.finish();
        if (!hasRegisters)
            throw Error(Message::tr("the body has no \"registers\"; write it like %1").arg(example));
        for (Command::Item& item : command_.items) {
            if (isWrite() && item.ttl == 0s)
                item.ttl = batchTtl == 0s ? limits::defaultTtl : batchTtl;
        }
        return std::move(command_);
    }

private:
    static constexpr auto example = R"({"registers":{"NAME":{"value":1}}})";

    bool isWrite() const { return command_.is(Command::Kind::Write); }

    void readRegisters()
    {
        command_.items.clear();
        reader_.object([&](std::string_view name) {
            try {
                checkName(name);
            } catch (const Error& error) {
                throw error.about(name).withCause(
                    Message::tr("a name is empty, too long or has a control character"));
            }
            try {
                readRegister(command_.items.emplace_back(Command::Item{name}));
            } catch (const Error& error) {
                if (field_.empty())
                    throw error.about(name).reworded(
                        Message::tr("register \"%1\": %2").arg(excerpt(name), error.message()),
                        error.cause());
                throw error.about(name).reworded(Message::tr("register \"%1\", field \"%2\": %3")
                                                     .arg(excerpt(name), excerpt(field_), error.message()),
                                                 excerpt(field_) + ": " + error.cause());
            }
        });
    }

    void readRegister(Command::Item& item)
    {
        reader_.object([&](std::string_view key) {
            field_ = key;
            if (equalsIgnoringCase(key, "value"))
                item.value = reader_.raw();
            else if (isWrite() && equalsIgnoringCase(key, "ttl"))
                item.ttl = readTtl();
            else if (isWrite() && equalsIgnoringCase(key, "metadata"))
                item.metadata = reader_.objectOrNothing();
            else if (isWrite() && equalsIgnoringCase(key, "sliding"))
                item.sliding = readFlag();
            else
                reader_.skip();
            field_ = {};
        });
        if (item.value.empty())
            throw Error(Message::tr("the field \"value\" is missing"));
        if (item.value.size() + item.metadata.size() > limits::registerBytes)
            throw Error(Message::tr("its value and metadata are larger than 1 MiB"), Error::Kind::TooLarge);
    }

    /// Zero if it says nothing.
    Duration readTtl()
    {
        // A number goes to the duration parser too, which says what unit is missing.
        const std::string_view text =
            reader_.peek() == JsonType::String ? reader_.string() : readUnlessNull();
        if (text != lastTtlText_) { // a batch mostly repeats one TTL
            lastTtl_ = parseTtlOrZero(text);
            lastTtlText_ = text;
        }
        return lastTtl_;
    }

    bool readFlag()
    {
        if (reader_.peek() != JsonType::Null)
            return reader_.boolean();
        reader_.skip();
        return false;
    }

    std::string_view readUnlessNull()
    {
        const std::string_view text = reader_.raw();
        return text == "null" ? std::string_view() : text;
    }

    Command command_;
    JsonReader& reader_;
    std::string_view field_; ///< being read, for error messages
    std::string_view lastTtlText_;
    Duration lastTtl_{};
};

} // namespace

Command parseDeviceBody(Command::Kind kind, JsonReader& reader)
{
    return DeviceBodyParser(kind, reader).parse();
}

} // namespace regwatch
