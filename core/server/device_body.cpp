#include "core/server/device_body.h"

#include "core/base/limits.h"
#include "core/base/names.h"
#include "core/base/text.h"
#include "core/text/duration.h"

namespace regwatch {
namespace {

class DeviceBodyParser {
public:
    DeviceBodyParser(Command::Kind kind, JsonReader& reader) : command_{kind}, reader_(reader) {}

    Command parse()
    {
        bool hasRegisters = false;
        reader_.object([&](std::string_view key) {
            if (equalsIgnoringCase(key, "registers")) {
                hasRegisters = true;
                readRegisters();
            } else {
                reader_.skip();
            }
        });
        reader_.finish();
        if (!hasRegisters)
            throw Error(Message::tr("the body has no \"registers\"; write it like %1").arg(example));
        return std::move(command_);
    }

private:
    static constexpr auto example = R"({"registers":{"NAME":{"value":1}}})";

    void readRegisters()
    {
        command_.items.clear();
        reader_.object([&](std::string_view name) {
            checkName(name);
            try {
                readRegister(command_.items.emplace_back(Command::Item{name}));
            } catch (const Error& error) {
                throw Error(field_.empty()
                                ? Message::tr("register \"%1\": %2").arg(excerpt(name), error.message())
                                : Message::tr("register \"%1\", field \"%2\": %3")
                                      .arg(excerpt(name), excerpt(field_), error.message()));
            }
        });
    }

    void readRegister(Command::Item& item)
    {
        const bool isWrite = command_.is(Command::Kind::Write);
        item.ttl = isWrite ? limits::defaultTtl : Duration();
        reader_.object([&](std::string_view key) {
            field_ = key;
            if (equalsIgnoringCase(key, "value"))
                item.value = reader_.raw();
            else if (isWrite && equalsIgnoringCase(key, "ttl"))
                item.ttl = readTtl();
            else if (isWrite && equalsIgnoringCase(key, "metadata"))
                item.metadata = readMetadata();
            else if (isWrite && equalsIgnoringCase(key, "sliding"))
                item.sliding = readFlag();
            else
                reader_.skip();
            field_ = {};
        });
        if (item.value.empty())
            throw Error(Message::tr("the field \"value\" is missing"));
    }

    Duration readTtl()
    {
        // A number goes to the duration parser too, which says what unit is missing.
        const std::string_view text =
            reader_.peek() == JsonType::String ? reader_.string() : readUnlessNull();
        if (text != lastTtlText_) { // a batch mostly repeats one TTL
            lastTtl_ = parseTtl(text);
            lastTtlText_ = text;
        }
        return lastTtl_;
    }

    std::string_view readMetadata()
    {
        const std::string_view text = readUnlessNull();
        if (!text.empty() && typeOf(text) != JsonType::Object)
            throw Error(Message::tr("expected an object, not %1").arg(excerpt(text, 40)));
        return text == "{}" ? std::string_view() : text;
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
    Duration lastTtl_ = limits::defaultTtl;
};

} // namespace

Command parseDeviceBody(Command::Kind kind, JsonReader& reader)
{
    return DeviceBodyParser(kind, reader).parse();
}

} // namespace regwatch
