#include "core/text/name_list.h"

#include "core/base/error.h"
#include "core/base/names.h"
#include "core/base/text.h"

#include <QRegularExpression>
#include <QSet>

namespace regwatch {
namespace {

QByteArray nameInCell(const QString& line)
{
    // A saved sheet pads its rows with separators, and quotes a cell that holds one.
    static const QRegularExpression padding(R"(^[\s\x{FEFF}\x{200B},;]+|[\s\x{FEFF}\x{200B},;]+$)",
                                            QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression quotedCell(R"re(^"((?:[^"]|"")*+)"$)re");
    static const QRegularExpression separator("[\t,;]");

    QString cell = QString(line).remove(padding);
    if (const QRegularExpressionMatch quoted = quotedCell.match(cell); quoted.hasMatch())
        cell = quoted.captured(1).replace("\"\"", "\"").trimmed();
    else if (cell.contains(separator))
        throw Error(Message::tr("give one name on each line, in quotes if it has a comma or a semicolon"));
    if (cell.contains(QChar::ReplacementCharacter))
        throw Error(Message::tr("the text is not UTF-8"));
    if (cell.contains(u'*'))
        throw Error(Message::tr("give each name in full; * is no wildcard here"));
    if (!cell.isEmpty())
        checkName(view(cell.toUtf8()));
    return cell.toUtf8();
}

} // namespace

QList<QByteArray> parseNameList(const QString& text)
{
    const QStringList lines = QString(text).replace("\r\n", "\n").replace(u'\r', u'\n').split(u'\n');
    QList<QByteArray> names;
    QSet<QByteArray> seen{QByteArray()};
    for (qsizetype index = 0; index < lines.size(); ++index) {
        try {
            if (const QByteArray name = nameInCell(lines[index]); !seen.contains(name))
                seen.insert(names.emplaceBack(name));
        } catch (const Error& error) {
            throw Error(Message::tr("line %1: %2").arg(index + 1).arg(error.message()));
        }
    }
    return names;
}

} // namespace regwatch
