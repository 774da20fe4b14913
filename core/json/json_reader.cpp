#include "core/json/json_reader.h"

#include "core/base/error.h"
#include "core/base/find_byte.h"
#include "core/base/limits.h"
#include "core/base/text.h"

#include <QLocale>

#include <algorithm>
#include <array>
#include <charconv>

#include <boost/json/basic_parser_impl.hpp>
#include <boost/json/src.hpp>

namespace regwatch {
namespace {

/// A Boost.JSON handler that builds nothing but, on request, the content of a string.
struct TokenSink {
    using Code = boost::json::error_code;
    using Text = boost::json::string_view;
    static constexpr size_t max_object_size = -1, max_array_size = -1, max_key_size = -1,
                            max_string_size = -1;

    std::string* unescaped = nullptr;

    bool on_string_part(Text part, size_t, Code&) const
    {
        if (unescaped)
            unescaped->append(part.data(), part.size());
        return true;
    }
    bool on_string(Text part, size_t size, Code& code) const { return on_string_part(part, size, code); }
    static bool on_document_begin(Code&) { return true; }
    static bool on_document_end(Code&) { return true; }
    static bool on_object_begin(Code&) { return true; }
    static bool on_object_end(size_t, Code&) { return true; }
    static bool on_array_begin(Code&) { return true; }
    static bool on_array_end(size_t, Code&) { return true; }
    static bool on_key_part(Text, size_t, Code&) { return true; }
    static bool on_key(Text, size_t, Code&) { return true; }
    static bool on_number_part(Text, Code&) { return true; }
    static bool on_int64(int64_t, Text, Code&) { return true; }
    static bool on_uint64(uint64_t, Text, Code&) { return true; }
    static bool on_double(double, Text, Code&) { return true; }
    static bool on_bool(bool, Code&) { return true; }
    static bool on_null(Code&) { return true; }
    static bool on_comment_part(Text, Code&) { return true; }
    static bool on_comment(Text, Code&) { return true; }
};

boost::json::basic_parser<TokenSink>& tokenParser()
{
    thread_local boost::json::basic_parser<TokenSink> parser([] {
        boost::json::parse_options options;
        options.max_depth = limits::jsonNesting;
        return options;
    }());
    return parser;
}

bool isJsonSpace(char c)
{
    return c <= ' ' && (c == ' ' || c == '\n' || c == '\r' || c == '\t');
}

std::string withoutSpace(std::string_view json)
{
    std::string compact;
    compact.reserve(json.size());
    bool inString = false;
    for (size_t i = 0; i < json.size(); ++i) {
        const char c = json[i];
        if (inString || !isJsonSpace(c))
            compact += c;
        if (c == '\\')
            compact += json[++i];
        else if (c == '"')
            inString = !inString;
    }
    return compact;
}

/// Whether the word around `position` is one that printf() or Python makes of a failed measurement.
bool isNotANumber(std::string_view document, size_t position)
{
    const auto isLetter = [](char c) { return (c | ' ') >= 'a' && (c | ' ') <= 'z'; };
    while (position > 0 && isLetter(document[position - 1]))
        --position;
    std::string_view word = document.substr(position, 10);
    word.remove_prefix(word.starts_with('-') ? 1 : 0);
    word = {word.begin(), std::ranges::find_if_not(word, isLetter)};
    return equalsIgnoringCase(word, "nan") || equalsIgnoringCase(word, "inf") ||
           equalsIgnoringCase(word, "infinity");
}

QString describeFault(const boost::json::error_code& code)
{
    if (code == boost::json::error::too_deep)
        return Message::tr("the nesting is deeper than %1").arg(limits::jsonNesting);
    if (code == boost::json::error::syntax)
        return Message::tr("this is not a JSON value in UTF-8");
    return QString::fromStdString(code.message());
}

} // namespace

JsonType typeOf(std::string_view json)
{
    switch (json.empty() ? 'n' : json.front()) {
    case '{':
        return JsonType::Object;
    case '[':
        return JsonType::Array;
    case '"':
        return JsonType::String;
    case 't':
    case 'f':
        return JsonType::Boolean;
    case 'n':
        return JsonType::Null;
    default:
        return JsonType::Number;
    }
}

double numberOf(std::string_view json)
{
    double number = 0;
    if (std::from_chars(json.begin(), json.end(), number).ec == std::errc())
        return number;
    return QLocale::c().toDouble(toString(json)); // ten times slower, but tells an overflow from an underflow
}

JsonReader::JsonReader(std::string_view document) : document_(withoutByteOrderMark(document)) {}

JsonType JsonReader::peek()
{
    skipSpace();
    return typeOf({document_.begin() + position_, document_.end()});
}

std::string_view JsonReader::raw()
{
    const std::string_view text = scan();
    const bool nested = text.front() == '{' || text.front() == '[';
    if (nested && hasByte(text, [](auto c) { return c <= ' '; }))
        return rewritten_.emplace_front(withoutSpace(text));
    return text;
}

std::string_view JsonReader::string()
{
    expect(JsonType::String);
    // Most names and keys have no escape, and so stand in the document as they are.
    const std::string_view rest = document_.substr(position_ + 1);
    const size_t ascii =
        findByte(rest, [](auto c) { return (c < ' ') | (c > '~') | (c == '"') | (c == '\\'); });
    if (ascii < rest.size() && rest[ascii] == '"') {
        position_ += ascii + 2;
        return rest.substr(0, ascii);
    }
    if (const size_t end = findByte(rest, [](auto c) { return (c == '"') | (c == '\\'); });
        rest.substr(end).starts_with('"')) {
        scan(); // checks the UTF-8
        return rest.substr(0, end);
    }
    std::string& unescaped = rewritten_.emplace_front();
    scan(&unescaped);
    return unescaped;
}

bool JsonReader::boolean()
{
    expect(JsonType::Boolean);
    return scan() == "true";
}

double JsonReader::number()
{
    expect(JsonType::Number);
    return numberOf(scan());
}

qint64 JsonReader::integer()
{
    expect(JsonType::Number);
    bool whole = false;
    const qint64 value = QByteArrayView(scan()).toLongLong(&whole);
    if (!whole)
        throw Error(Message::tr("expected a whole number"));
    return value;
}

std::string_view JsonReader::objectOrNothing()
{
    if (peek() != JsonType::Null)
        expect(JsonType::Object);
    const std::string_view text = raw();
    return text == "null" || text == "{}" ? std::string_view() : text;
}

void JsonReader::finish()
{
    skipSpace();
    if (position_ < document_.size())
        fail(Message::tr("there is more after the end of the value"));
}

std::string_view JsonReader::scan(std::string* unescaped)
{
    skipSpace();
    auto& parser = tokenParser();
    parser.reset();
    parser.handler().unescaped = unescaped;
    boost::json::error_code code;
    const char* const begin = document_.data() + position_;
    std::string_view text(begin, parser.write_some(false, begin, document_.size() - position_, code));
    position_ += text.size();
    if (code && isNotANumber(document_, position_))
        fail(Message::tr("JSON has no NaN or infinity; send null instead"));
    if (code == boost::json::error::incomplete)
        position_ = document_.size();
    if (code)
        fail(describeFault(code));
    while (isJsonSpace(text.back()))
        text.remove_suffix(1);
    return text;
}

std::string_view JsonReader::key()
{
    if (peek() != JsonType::String)
        fail(Message::tr("expected a key in double quotes"));
    const std::string_view name = string();
    if (!take(':'))
        fail(Message::tr("expected a colon"));
    return name;
}

bool JsonReader::open(char opening, char closing)
{
    expect(typeOf({&opening, 1}));
    ++position_;
    return !take(closing);
}

bool JsonReader::next(char closing)
{
    if (take(','))
        return true;
    if (!take(closing))
        fail(Message::tr("expected a comma or %1").arg(closing));
    return false;
}

bool JsonReader::take(char punctuation)
{
    skipSpace();
    const bool found = position_ < document_.size() && document_[position_] == punctuation;
    position_ += found ? 1 : 0;
    return found;
}

void JsonReader::skipSpace()
{
    while (position_ < document_.size() && isJsonSpace(document_[position_]))
        ++position_;
}

void JsonReader::expect(JsonType type)
{
    if (peek() != type)
        failToBe(type);
}

void JsonReader::failToBe(JsonType type)
{
    const std::string_view found = scan(); // broken JSON is the better explanation
    const std::array names{Message::tr("null"),     Message::tr("true or false"), Message::tr("a number"),
                           Message::tr("a string"), Message::tr("an array"),      Message::tr("an object")};
    const QString form = Message::tr("expected %1, not %2");
    throw Error(form.arg(names[size_t(type)], excerpt(found, 40)))
        .withCause(form.arg(names[size_t(type)], names[size_t(typeOf(found))]));
}

void JsonReader::fail(const QString& cause) const
{
    const std::string_view rest = document_.substr(position_);
    if (rest.empty())
        throw Error(Message::tr("invalid JSON: the text ends too early")).cutShort();
    throw Error(Message::tr("invalid JSON at byte %1, near '%2': %3")
                    .arg(QString::number(position_ + 1), excerpt(rest, 16), cause))
        .withCause(Message::tr("invalid JSON: %1").arg(cause));
}

QByteArray compactJson(std::string_view json)
{
    JsonReader reader(json);
    const std::string_view value = reader.raw();
    reader.finish();
    return toBytes(value);
}

} // namespace regwatch
