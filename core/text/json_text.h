#pragma once

#include <QByteArray>
#include <QString>

// JSON values as people read them.
namespace regwatch {

/// The symbol for the metadata's "unit": "°C" for "celsius", an unknown unit as it is, or nothing.
QString unitOf(const QByteArray& metadata);
/// JSON with the \u escapes of ordinary letters undone, as a person would have typed it.
QString readableJson(const QByteArray& json);
/// A string without its quotes and escapes; anything else as its JSON.
std::string unquoted(const QByteArray& json);
/// JSON that has no space between its tokens, indented over several lines, with every token as it was.
QString indentedJson(const QByteArray& compact);

} // namespace regwatch
