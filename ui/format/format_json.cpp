#include "core/base/error.h"
#include "core/base/text.h"
#include "core/json/json_reader.h"
#include "core/text/typed_value.h"
#include "ui/format/format.h"

#include <QHash>

namespace regwatch::ui {
namespace {

QString unitSymbol(const QString& name)
{
    static const QHash<QString, QString> symbols{
        {"celsius", "°C"},     {"degc", "°C"},      {"fahrenheit", "°F"},   {"degf", "°F"},
        {"kelvin", "K"},       {"percent", "%"},    {"percentage", "%"},    {"degree", "°"},
        {"volt", "V"},         {"millivolt", "mV"}, {"ampere", "A"},        {"amp", "A"},
        {"milliampere", "mA"}, {"watt", "W"},       {"kilowatt", "kW"},     {"ohm", "Ω"},
        {"hertz", "Hz"},       {"pascal", "Pa"},    {"hectopascal", "hPa"}, {"kilopascal", "kPa"},
        {"lux", "lx"},         {"decibel", "dB"},   {"second", "s"},        {"millisecond", "ms"},
        {"minute", "min"},     {"hour", "h"},       {"meter", "m"},         {"metre", "m"},
        {"liter", "L"},        {"litre", "L"},      {"gram", "g"},          {"kilogram", "kg"},
        {"byte", "B"}};
    const QString key = name.toLower();
    return symbols.value(key, key.endsWith(u's') ? symbols.value(key.chopped(1), name) : name);
}

QString readUnit(const QByteArray& metadata)
{
    QString unit;
    JsonReader reader(view(metadata));
    reader.object([&](std::string_view key) {
        if (equalsIgnoringCase(key, "unit") && reader.peek() == JsonType::String)
            unit = unitSymbol(excerpt(reader.string(), 24).trimmed());
        else
            reader.skip();
    });
    return unit;
}

/// `json` has no space between its tokens.
void appendIndented(std::string_view json, std::string& out)
{
    int depth = 0;
    const auto newLine = [&] { out.append(1, '\n').append(2 * size_t(std::max(depth, 0)), ' '); };
    bool inString = false;
    for (size_t i = 0; i < json.size(); ++i) {
        const char character = json[i];
        const char next = i + 1 < json.size() ? json[i + 1] : '\0';
        if (!inString && (character == '}' || character == ']')) {
            --depth;
            newLine();
        }
        out += character;
        if (character == '"') {
            inString = !inString;
        } else if (inString) {
            if (character == '\\')
                out += json.substr(++i, 1);
        } else if ((character == '{' && next == '}') || (character == '[' && next == ']')) {
            out += json[++i];
        } else if (character == '{' || character == '[') {
            ++depth;
            newLine();
        } else if (character == ',') {
            newLine();
        } else if (character == ':') {
            out += ' ';
        }
    }
}

} // namespace

QString format::unit(const QByteArray& metadata)
{
    try {
        return metadata.isEmpty() ? QString() : readUnit(metadata);
    } catch (const Error&) {
        return {}; // not an object
    }
}

QString format::value(const QByteArray& json, const QByteArray& metadata)
{
    constexpr size_t shownBytes = 300;
    if (json.isEmpty())
        return {};
    QString text = excerpt(view(json), shownBytes);
    if (text.contains(u'\\'))
        text = readableJson(text.toUtf8());
    const QString symbol = typeOf(view(json)) == JsonType::Number ? unit(metadata) : QString();
    return symbol.isEmpty() ? text : text + u' ' + symbol;
}

QString format::indentedJson(const QByteArray& json)
{
    std::string text;
    appendIndented(view(json), text);
    return toString(text);
}

} // namespace regwatch::ui
