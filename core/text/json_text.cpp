#include "core/text/json_text.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/json/json_reader.h"

#include <QHash>
#include <QRegularExpression>

namespace regwatch {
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

} // namespace

QString unitOf(const QByteArray& metadata)
{
    QString unit;
    if (metadata.isEmpty())
        return unit;
    try {
        JsonReader reader(view(metadata));
        reader.object([&](std::string_view key) {
            if (equalsIgnoringCase(key, "unit") && reader.peek() == JsonType::String)
                unit = unitSymbol(excerpt(reader.string(), 24).trimmed());
            else
                reader.skip();
        });
    } catch (const Error&) {
        return {}; // not an object
    }
    return unit;
}

QString readableJson(const QByteArray& json)
{
    static const QRegularExpression escape(R"(\\\\|(?:\\u[[:xdigit:]]{4})+)");
    const QString text = QString::fromUtf8(json);
    QString result;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : escape.globalMatch(text)) {
        QString letters;
        for (qsizetype i = 2; i < match.capturedLength(); i += 6)
            letters += QChar(match.capturedView().sliced(i, 4).toUShort(nullptr, 16));
        const auto isOrdinary = [](char32_t code) {
            return QChar::isPrint(code) && code != '"' && code != '\\' && code != QChar::ReplacementCharacter;
        };
        if (letters.isEmpty() || !std::ranges::all_of(letters.toUcs4(), isOrdinary))
            continue;
        result.append(QStringView(text).sliced(copied, match.capturedStart() - copied)).append(letters);
        copied = match.capturedEnd();
    }
    return result.append(QStringView(text).sliced(copied));
}

std::string unquoted(const QByteArray& json)
{
    try {
        if (typeOf(view(json)) == JsonType::String)
            return std::string(JsonReader(view(json)).string());
    } catch (const Error&) {
        return json.toStdString(); // an escape that stands for no character
    }
    return json.toStdString();
}

QString indentedJson(const QByteArray& compact)
{
    const std::string_view json = view(compact);
    std::string out;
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
    return toString(out);
}

} // namespace regwatch
