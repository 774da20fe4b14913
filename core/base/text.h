#pragma once

#include <QByteArray>
#include <QHashFunctions>
#include <QString>

#include <algorithm>
#include <string_view>

// Names and JSON are UTF-8 throughout. These work on it, and convert between standard and Qt strings.
namespace regwatch {

inline std::string_view view(const QByteArray& bytes)
{
    return {bytes.constData(), size_t(bytes.size())};
}

inline QByteArray toBytes(std::string_view text)
{
    return text.empty() ? QByteArray() : QByteArray(text.data(), qsizetype(text.size()));
}

inline QString toString(std::string_view text)
{
    return QString::fromUtf8(text.data(), qsizetype(text.size()));
}

inline bool equalsIgnoringCase(std::string_view a, std::string_view b)
{
    return a.size() == b.size() && (a == b || QByteArrayView(a).compare(b, Qt::CaseInsensitive) == 0);
}

/// Seeded anew in each process, so that no choice of names can make a hash table slow.
inline size_t hashText(std::string_view text)
{
    static const size_t seed = QHashSeed::globalSeed();
    return qHashBits(text.data(), text.size(), seed);
}

struct TextHash {
    using is_transparent = void;
    size_t operator()(std::string_view text) const { return hashText(text); }
};

inline bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

/// Whether this byte of UTF-8 is not the first of its character, so that no text may be cut before it.
inline bool continuesCharacter(char byte)
{
    return (byte & 0xC0) == 0x80;
}

/// Removes and returns what comes before the first `separator`, which goes too.
inline std::string_view takeUntil(std::string_view& text, char separator)
{
    const std::string_view part = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(part.size() + 1, text.size()));
    return part;
}

inline std::string_view withoutByteOrderMark(std::string_view text)
{
    return text.starts_with("\xEF\xBB\xBF") ? text.substr(3) : text;
}

} // namespace regwatch
