#pragma once

#include <QByteArray>

#include <forward_list>
#include <string>
#include <string_view>

namespace regwatch {

enum class JsonType { Null, Boolean, Number, String, Array, Object };

/// The type of a valid JSON text without leading space.
JsonType typeOf(std::string_view json);

/// The double nearest to a JSON number; an infinity if it is too large for one.
double numberOf(std::string_view json);

/// Walks a JSON document and hands out any part of it as the text that was sent, so that no key is reordered
/// and no number respelled. Boost.JSON checks every token, skipped ones too. Any fault throws an Error.
///
/// The views it returns last as long as both the document and the reader do.
class JsonReader {
public:
    /// A leading byte order mark is ignored.
    explicit JsonReader(std::string_view document);

    /// The type of the next value, going by its first character.
    JsonType peek();

    /// Calls `member(key)` for each member of the next value. It must read or skip exactly one value.
    template <typename Member>
    void object(Member&& member)
    {
        for (bool more = open('{', '}'); more; more = next('}'))
            member(key());
    }

    /// Calls `element()` for each element of the next value. It must read or skip exactly one value.
    template <typename Element>
    void array(Element&& element)
    {
        for (bool more = open('[', ']'); more; more = next(']'))
            element();
    }

    /// The next value as it was written, less the space between its tokens.
    std::string_view raw();
    /// As raw() for an object, but empty for {} and for null.
    std::string_view objectOrNothing();
    void skip() { scan(); }
    std::string_view string();
    bool boolean();
    double number();
    qint64 integer();

    /// Checks that nothing but space is left.
    void finish();

private:
    std::string_view scan(std::string* unescaped = nullptr);
    std::string_view key();
    bool open(char opening, char closing);
    bool next(char closing);
    bool take(char punctuation);
    void skipSpace();
    void expect(JsonType type);
    [[noreturn]] void failToBe(JsonType type);
    [[noreturn]] void fail(const QString& cause) const;

    std::string_view document_;
    size_t position_ = 0;
    std::forward_list<std::string> rewritten_;
};

/// Checks one JSON value and returns it without the space between its tokens. Throws an Error.
QByteArray compactJson(std::string_view json);

} // namespace regwatch
