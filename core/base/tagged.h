#pragma once

#include "core/base/bytes.h"
#include "core/base/text.h"

#include <QList>

#include <vector>

// Structs are stored as tagged fields, so that a release can add some without a new format.
//
// A field is a number, twice its tag plus one if a text follows, and then that number or text. A struct
// within a struct is a text, and a list repeats its tag. Fields come in the order of their tags. One that is
// zero or empty is left out, and a reader skips those that it does not know.
namespace regwatch {

/// Describes T for writing and reading alike: `static void fields(auto& field, auto& object)` calls
/// `field(tag, member)` for each member, in rising order. Never give an old tag a new meaning.
template <typename T>
struct Stored;

template <typename T>
concept StoredAsNumber = std::is_integral_v<T> || std::is_enum_v<T>;

class TaggedWriter {
public:
    explicit TaggedWriter(std::string& out) : out_(out) {}

    void operator()(int tag, StoredAsNumber auto number)
    {
        if (uint64_t(number) != 0)
            element(tag, number);
    }
    void operator()(int tag, Duration length) { (*this)(tag, zigZag(length.count())); }
    template <typename Clock>
    void operator()(int tag, std::chrono::time_point<Clock, Duration> time)
    {
        (*this)(tag, time.time_since_epoch());
    }
    void operator()(int tag, std::string_view text)
    {
        if (!text.empty())
            element(tag, text);
    }
    void operator()(int tag, const std::string& text) { (*this)(tag, std::string_view(text)); }
    void operator()(int tag, const QByteArray& text) { (*this)(tag, view(text)); }
    template <typename T>
        requires(!StoredAsNumber<T>)
    void operator()(int tag, const T& object)
    {
        if constexpr (requires { object.begin(); }) {
            for (const auto& each : object)
                element(tag, each);
        } else {
            element(tag, object);
        }
    }

    /// An object with its length in front, as TaggedReader::readSized() takes it.
    template <typename T>
    void writeSized(const T& object)
    {
        const size_t start = out_.size();
        out_ += '\0';
        Stored<T>::fields(*this, object);
        const size_t size = out_.size() - start - 1;
        if (size < 0x80) {
            out_[start] = char(size);
        } else {
            std::string length;
            ByteWriter(length).number(size);
            out_.replace(start, 1, length);
        }
    }

private:
    template <typename T>
    void element(int tag, const T& value)
    {
        ByteWriter out(out_);
        out.number(2 * tag + (StoredAsNumber<T> ? 0 : 1));
        if constexpr (StoredAsNumber<T>)
            out.number(uint64_t(value));
        else if constexpr (std::is_same_v<T, QByteArray>)
            out.text(view(value));
        else if constexpr (std::is_convertible_v<T, std::string_view>)
            out.text(value);
        else
            writeSized(value);
    }

    std::string& out_;
};

/// Throws an Error for damaged data. A member whose field is absent becomes zero or empty, and views point
/// into the data.
class TaggedReader {
public:
    template <typename T>
    static T read(std::string_view data)
    {
        T object{};
        TaggedReader field(data);
        Stored<T>::fields(field, object);
        return object;
    }
    template <typename T>
    static T readSized(ByteReader& in)
    {
        return read<T>(in.text());
    }

    void operator()(int tag, Duration& length)
    {
        uint64_t number = 0;
        (*this)(tag, number);
        length = Duration(fromZigZag(number));
    }
    template <typename Clock>
    void operator()(int tag, std::chrono::time_point<Clock, Duration>& time)
    {
        Duration sinceEpoch;
        (*this)(tag, sinceEpoch);
        time = std::chrono::time_point<Clock, Duration>(sinceEpoch);
    }
    template <typename T>
    void operator()(int tag, T& member)
    {
        if constexpr (requires { member.emplace_back(); }) {
            while (find(tag))
                member.push_back(element<typename T::value_type>());
        } else if (find(tag)) {
            member = element<T>();
        } else if constexpr (StoredAsNumber<T>) {
            member = {};
        }
    }

private:
    explicit TaggedReader(std::string_view data) : in_(data) {}

    /// Skips the fields with lower tags, and says whether the next has this one.
    bool find(int tag)
    {
        for (; key_ != 0 || !in_.atEnd(); key_ = 0) {
            if (key_ == 0)
                key_ = in_.number();
            if (key_ / 2 >= uint64_t(tag))
                return key_ / 2 == uint64_t(tag);
            key_ % 2 == 0 ? void(in_.number()) : void(in_.text());
        }
        return false;
    }

    template <typename T>
    T element()
    {
        if ((std::exchange(key_, 0) % 2 == 0) != StoredAsNumber<T>)
            ByteReader::fail();
        if constexpr (StoredAsNumber<T>)
            return T(in_.number());
        else if constexpr (std::is_same_v<T, QByteArray>)
            return toBytes(in_.text());
        else if constexpr (std::is_convertible_v<T, std::string_view>)
            return T(in_.text());
        else
            return readSized<T>(in_);
    }

    ByteReader in_;
    uint64_t key_ = 0; ///< of a field whose value is still to be read
};

template <typename T>
std::string toStored(const T& object)
{
    std::string data;
    TaggedWriter field(data);
    Stored<T>::fields(field, object);
    return data;
}

} // namespace regwatch
