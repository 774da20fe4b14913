#pragma once

#include <QFile>

namespace regwatch::history {

/// Adds the ending to the file's name. An earlier file of that name gets a number, so that none is lost.
/// False if that fails, with the cause in errno.
inline bool setAside(const QString& file, const QString& ending)
{
    const auto rename = [](const QString& from, const QString& to) { // QFile::rename() may copy instead
        return std::rename(QFile::encodeName(from), QFile::encodeName(to)) == 0;
    };
    const QString aside = file + ending;
    QString unused = aside;
    for (int number = 1; QFile::exists(unused); ++number)
        unused = aside + '-' + QString::number(number);
    return (unused == aside || rename(aside, unused)) && rename(file, aside);
}

} // namespace regwatch::history
