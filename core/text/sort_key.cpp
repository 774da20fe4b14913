#include "core/text/sort_key.h"

#include "core/base/text.h"
#include "core/json/json_reader.h"

#include <algorithm>

namespace regwatch {
namespace {

void appendBigEndian(std::string& key, uint64_t value, int bytes)
{
    while (bytes-- > 0)
        key += char(value >> (8 * bytes));
}

/// What follows the "e" of a number, cut off far beyond any meaningful size.
int64_t readExponent(std::string_view text)
{
    int64_t exponent = 0;
    for (const char character : text) {
        if (isDigit(character))
            exponent = std::min<int64_t>(exponent * 10 + (character - '0'), 1'000'000'000);
    }
    return text.starts_with('-') ? -exponent : exponent;
}

} // namespace

void appendNaturalKey(std::string& key, std::string_view text)
{
    for (size_t i = 0; i < text.size();) {
        const char character = text[i];
        if (!isDigit(character)) {
            if (character == '.')
                key += '\1';
            else
                key += character >= 'A' && character <= 'Z' ? char(character - 'A' + 'a') : character;
            ++i;
            continue;
        }
        while (i < text.size() && text[i] == '0')
            ++i;
        const size_t start = i;
        while (i < text.size() && isDigit(text[i]))
            ++i;
        key += '0';
        key += char(std::min<size_t>(i - start, 255)); // the longer number is the larger
        key += text.substr(start, i - start);
    }
}

void appendNumberKey(std::string& key, std::string_view number)
{
    // The number is 0.DIGITS times ten to the power of `scale`, with no zero at either end of the digits.
    const size_t e = std::min(number.find_first_of("eE"), number.size());
    const std::string_view mantissa = number.substr(0, e);
    const size_t first = mantissa.find_first_of("123456789");
    if (first == std::string_view::npos) {
        key += '\2';
        return;
    }
    const size_t last = mantissa.find_last_of("123456789");
    const size_t point = std::min(mantissa.find('.'), mantissa.size());
    const int64_t scale = int64_t(point) - int64_t(first) + (first > point ? 1 : 0) +
                          (e < number.size() ? readExponent(number.substr(e + 1)) : 0);

    const bool negative = number.starts_with('-');
    key += negative ? '\1' : '\3';
    const size_t start = key.size();
    appendBigEndian(key, uint64_t(std::clamp<int64_t>(scale, -0x8000, 0x7FFF) + 0x8000), 2);
    std::ranges::copy_if(mantissa.substr(first, last - first + 1), std::back_inserter(key), isDigit);
    if (negative) {
        key += '\0'; // so that, once inverted, -1 comes after -1.5
        for (size_t i = start; i < key.size(); ++i)
            key[i] = char(~key[i]);
    }
}

void appendValueKey(std::string& key, std::string_view json)
{
    constexpr size_t significantBytes = 100;
    using enum JsonType;
    switch (typeOf(json)) {
    case Number:
        appendNumberKey(key, json);
        return;
    case Boolean:
        key += 'a';
        break;
    case String:
        key += 'b';
        json = json.substr(1, json.size() - 2);
        break;
    case Array:
        key += 'c';
        break;
    case Object:
        key += 'd';
        break;
    case Null:
        key += 'e';
        break;
    }
    appendNaturalKey(key, json.substr(0, significantBytes));
}

void appendDurationKey(std::string& key, Duration duration)
{
    appendBigEndian(key, uint64_t(duration.count()) ^ (uint64_t(1) << 63), 8);
}

} // namespace regwatch
