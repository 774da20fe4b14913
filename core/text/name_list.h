#pragma once

#include <QByteArray>
#include <QList>
#include <QString>

namespace regwatch {

/// The distinct names of a list with one on each line, as a spreadsheet copies or saves a column, without a
/// heading such as "Sensor name". Throws an Error that gives the line if one is no name, has several columns,
/// or may be another heading.
QList<QByteArray> parseNameList(const QString& text);

} // namespace regwatch
