#pragma once

#include "tests/ui/window/window_fixture.h"

#include <QTest>

namespace regwatch::test {

/// Gives a register of the fake server a past and, as its present value, the last of that.
inline RegisterHistory& givePast(WindowFixture& fixture, const QByteArray& name,
                                 const QList<std::pair<Duration, QByteArray>>& valuesByAge,
                                 const QByteArray& metadata = {})
{
    RegisterHistory& past = fixture.source.pasts[name];
    for (const auto& [age, value] : valuesByAge)
        past.samples += {wallNow() - age, value};
    Row row = activeRow(name, past.samples.last().value);
    row.metadata = metadata;
    fixture.source.put(row);
    fixture.settle();
    return past;
}

/// The lines of a CSV file once it is there, each without its first `skipped` fields.
inline QStringList csvLines(const QString& path, int skipped = 0)
{
    QStringList lines;
    if (QTest::qWaitFor([&] { return QFile::exists(path); }, 20'000)) {
        for (const QString& line :
             QString::fromUtf8(fileContents(path).mid(3)).split("\r\n", Qt::SkipEmptyParts))
            lines += line.section(',', skipped);
    }
    return lines;
}

} // namespace regwatch::test
