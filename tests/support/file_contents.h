#pragma once

#include <QFile>

namespace regwatch::test {

/// Empty if the file cannot be read.
inline QByteArray fileContents(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace regwatch::test
