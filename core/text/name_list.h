#pragma once

#include <QByteArray>
#include <QList>
#include <QString>

namespace regwatch {

/// The distinct names of a list with one on each line, as a spreadsheet copies or saves a column. Throws an
/// Error that gives the line if one is no name, or has several columns.
QList<QByteArray> parseNameList(const QString& text);

} // namespace regwatch
