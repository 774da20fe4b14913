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

bool isUsualHeading(const QByteArray& cell)
{
    static const QRegularExpression words("^((name|register|sensor|device|host|job|topic|id|gerät|"
                                          "bezeichnung)(s|e?n|e)?[ _:-]*|名称|名字|设备|传感器|寄存器)+$",
                                          QRegularExpression::CaseInsensitiveOption);
    return cell.size() < 40 && words.match(QString::fromUtf8(cell)).hasMatch();
}

/// Like "Sensor name", whereas a device may well be called "sensor".
bool isSurelyHeading(const QByteArray& cell)
{
    static const QRegularExpression words("name|id|bezeichnung|名",
                                          QRegularExpression::CaseInsensitiveOption);
    return isUsualHeading(cell) && QString::fromUtf8(cell).contains(words);
}

/// Like "Cold rooms" above "site1.room1" and "site1.room2".
bool startsWithOtherHeading(const QList<QByteArray>& names)
{
    const auto hasDot = [](const QByteArray& name) { return name.contains('.'); };
    const QString first = QString::fromUtf8(names.value(0));
    return names.size() > 2 && !first.contains(u'.') && (first.contains(u' ') || first[0].isUpper()) &&
           std::all_of(names.begin() + 1, names.end(), hasDot);
}

/// Leaving out a real name would leave a device unwatched, so what is in doubt is refused.
void dropHeading(QList<QByteArray>& names)
{
    if (names.size() < 2)
        return;
    if (const auto below = std::find_if(names.begin() + 1, names.end(), isSurelyHeading);
        below != names.end()) {
        throw Error(Message::tr("\"%1\" looks like a heading; delete it and any title above it")
                        .arg(excerpt(view(*below))));
    }
    if (isSurelyHeading(names.first())) {
        names.removeFirst();
    } else if ((isUsualHeading(names.first()) && !isUsualHeading(names[1])) ||
               startsWithOtherHeading(names)) {
        throw Error(Message::tr("\"%1\" looks like a heading; delete it or, if it is a name, move it down")
                        .arg(excerpt(view(names.first()))));
    }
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
    dropHeading(names);
    return names;
}

} // namespace regwatch
