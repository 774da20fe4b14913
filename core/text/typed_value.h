#pragma once

#include <QByteArray>
#include <QString>

namespace regwatch {

/// The JSON for a value that a person typed. JSON stays as it is, `True` is `true`, and what is plainly text
/// (`on`, `12:30`) becomes a string. Whatever may be a slip (`22,5`, `{a:1}`, `'on'`) throws an Error that
/// shows the right form, since a device that expects a number must not be sent a string unnoticed.
QByteArray parseTypedValue(const QString& text);

} // namespace regwatch
