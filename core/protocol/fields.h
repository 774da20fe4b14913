#pragma once

#include "core/base/error.h"
#include "core/base/event.h"
#include "core/base/text.h"
#include "core/json/json_reader.h"
#include "core/json/json_writer.h"

#include <algorithm>
#include <array>
#include <type_traits>

// Each struct's JSON form is described once, in a Schema, and both read and written from that.
namespace regwatch {

/// For a struct: `static void fields(auto& field, auto& object)`, which calls `field(key, member)` for each
/// member, or `field.optional(key, member)` for one that is left out while it is zero or empty.
template <typename T>
struct Schema;

/// Marks a QByteArray that holds JSON; any other is a string.
template <typename Bytes>
struct AsJson {
    Bytes& member;
};
template <typename Bytes>
AsJson(Bytes&) -> AsJson<Bytes>;

/// Marks a number that travels as a string, because JavaScript would round it.
template <typename Number>
struct AsDigits {
    Number& member;
};
template <typename Number>
AsDigits(Number&) -> AsDigits<Number>;

/// The enumerator that nameOf() calls so, in any letter case. Throws an Error that lists the names.
template <typename Enum>
Enum fromName(std::string_view name)
{
    for (int number = 0; !nameOf(Enum(number)).empty(); ++number) {
        if (equalsIgnoringCase(name, nameOf(Enum(number))))
            return Enum(number);
    }
    QStringList known;
    while (!nameOf(Enum(known.size())).empty())
        known += toString(nameOf(Enum(known.size())));
    throw Error(Message::tr("\"%1\" is not one of: %2").arg(excerpt(name), known.join(", ")));
}

/// Runs `read`, and puts the name of the field or parameter in front of its error.
template <typename Read>
auto inField(std::string_view key, Read&& read)
{
    try {
        return read();
    } catch (const Error& error) {
        throw error.reworded(excerpt(key) + ": " + error.message(), excerpt(key) + ": " + error.cause());
    }
}

/// Durations are milliseconds, with a fraction if need be.
void writeMilliseconds(JsonWriter& writer, Duration duration);
Duration readMilliseconds(JsonReader& reader);
void writeTime(JsonWriter& writer, WallTime time);
WallTime readTime(JsonReader& reader);

class FieldWriter {
public:
    explicit FieldWriter(JsonWriter& writer) : writer_(writer) {}

    template <typename T>
    void operator()(std::string_view key, const T& value)
    {
        writer_.key(key);
        write(value);
    }

    template <typename T>
    void optional(std::string_view key, const T& value)
    {
        if (value != T{})
            (*this)(key, value);
    }

    template <typename Number>
    void optional(std::string_view key, AsDigits<Number> number)
    {
        if (number.member != 0)
            (*this)(key, number);
    }

    void optional(std::string_view key, AsJson<const QByteArray> json)
    {
        if (!json.member.isEmpty())
            (*this)(key, json);
    }

    template <typename T>
    void write(const T& value)
    {
        if constexpr (std::is_enum_v<T>) {
            writer_.string(nameOf(value));
        } else if constexpr (std::is_integral_v<T>) {
            writer_.integer(value);
        } else {
            writer_.beginObject();
            Schema<T>::fields(*this, value);
            writer_.endObject();
        }
    }

    template <typename T>
    void write(const QList<T>& list)
    {
        writer_.beginArray();
        for (const T& element : list)
            write(element);
        writer_.endArray();
    }

    void write(bool value) { writer_.boolean(value); }
    void write(double value) { writer_.number(value); }
    void write(const QByteArray& text) { writer_.string(view(text)); }
    void write(const QString& text) { write(text.toUtf8()); }
    void write(AsJson<const QByteArray> json) { writer_.raw(view(json.member)); }
    template <typename Number>
    void write(AsDigits<Number> number)
    {
        writer_.string(std::to_string(number.member));
    }
    void write(Duration duration) { writeMilliseconds(writer_, duration); }
    void write(WallTime time) { writeTime(writer_, time); }

private:
    JsonWriter& writer_;
};

/// Reads the next value into the field that has a given key. Unknown keys are skipped, so that a newer
/// server may add some.
class FieldReader {
public:
    template <typename T>
    static void readMember(JsonReader& reader, std::string_view key, T& object)
    {
        FieldReader field(reader, key);
        inField(key, [&] { Schema<T>::fields(field, object); });
        if (!field.found_)
            reader.skip();
    }

    template <typename T>
    void operator()(std::string_view key, T&& value)
    {
        if (!found_ && key == key_) {
            found_ = true;
            read(std::forward<T>(value));
        }
    }

    template <typename T>
    void optional(std::string_view key, T&& value)
    {
        (*this)(key, std::forward<T>(value));
    }

    template <typename T>
    void read(T& value)
    {
        if constexpr (std::is_enum_v<T>) {
            value = fromName<T>(reader_.string());
        } else if constexpr (std::is_integral_v<T>) {
            value = T(reader_.integer());
        } else {
            reader_.object([&](std::string_view key) { readMember(reader_, key, value); });
        }
    }

    template <typename T>
    void read(QList<T>& list)
    {
        reader_.array([&] { read(list.emplace_back()); });
    }

    void read(bool& value) { value = reader_.boolean(); }
    void read(double& value) { value = reader_.number(); }
    void read(QByteArray& text) { text = toBytes(reader_.string()); }
    void read(QString& text) { text = toString(reader_.string()); }
    void read(AsJson<QByteArray> json) { json.member = toBytes(reader_.raw()); }
    template <typename Number>
    void read(AsDigits<Number> number)
    {
        number.member = Number(toBytes(reader_.string()).toULongLong());
    }
    void read(Duration& duration) { duration = readMilliseconds(reader_); }
    void read(WallTime& time) { time = readTime(reader_); }

private:
    FieldReader(JsonReader& reader, std::string_view key) : reader_(reader), key_(key) {}

    JsonReader& reader_;
    std::string_view key_;
    bool found_ = false;
};

template <typename T>
std::string encodeFields(const T& value)
{
    std::string json;
    JsonWriter writer(json);
    FieldWriter(writer).write(value);
    return json;
}

/// Throws an Error unless the object has the field `required`, which tells it from some other server's JSON.
template <typename T>
T decodeFields(std::string_view json, std::string_view required)
{
    T value{};
    JsonReader reader(json);
    bool complete = false;
    reader.object([&](std::string_view key) {
        complete = complete || key == required;
        FieldReader::readMember(reader, key, value);
    });
    reader.finish();
    if (!complete)
        throw Error(Message::tr("the reply has no \"%1\"").arg(toString(required)));
    return value;
}

} // namespace regwatch
