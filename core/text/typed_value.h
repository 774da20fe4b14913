#pragma once

#include <QByteArray>
#include <QString>

#include <string_view>

namespace regwatch {

/// The JSON for a value that a person typed. JSON stays as it is, `True` is `true`, and what is plainly text
/// (`on`, `12:30`) becomes a string. Whatever may be a slip (`22,5`, `{a:1}`, `'on'`) throws an Error that
/// shows the right form, since a device that expects a number must not be sent a string unnoticed.
QByteArray parseTypedValue(const QString& text);

/// The JSON for what a device sent, which is never refused: text that is not JSON becomes a string, without
/// the space around it. Bytes that are not UTF-8 become U+FFFD.
QByteArray jsonOrString(std::string_view text);

} // namespace regwatch
