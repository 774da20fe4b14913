#include "core/config/draft.h"

#include "core/base/error.h"
#include "core/base/text.h"

namespace regwatch::config {

void Section::set(const QString& key, const QStringList& texts)
{
    if (texts.isEmpty())
        values.remove(key);
    else
        values[key] = texts;
}

QString Section::title() const
{
    const QString kind = toString(specOf(table).name);
    return name().isEmpty() ? kind : kind + " \"" + excerpt(name().toStdString(), 100) + '"';
}

const Section* Draft::find(Table table, const QString& name) const
{
    const auto found = std::ranges::find_if(sections, [&](const Section& section) {
        return section.table == table && section.name().compare(name, Qt::CaseInsensitive) == 0;
    });
    return found == sections.end() ? nullptr : &*found;
}

Error tooLarge()
{
    return Error(Message::tr("the configuration is larger than %1 KiB").arg(mostBytes / limits::KiB),
                 Error::Kind::TooLarge);
}

void throwIfAny(Mistakes mistakes)
{
    constexpr qsizetype mostTold = 10;
    if (mistakes.isEmpty())
        return;
    std::stable_sort(mistakes.begin(), mistakes.end(),
                     [](const Mistake& a, const Mistake& b) { return a.line < b.line; });
    QStringList lines;
    for (const Mistake& mistake : mistakes.mid(0, mostTold)) {
        const QString key = mistake.key.isEmpty() ? QString() : excerpt(mistake.key.toStdString()) + ": ";
        lines += Message::tr("line %1: %2").arg(mistake.line).arg(key + mistake.text);
    }
    if (mistakes.size() > mostTold)
        lines += Message::tr("and %n more", nullptr, int(mistakes.size() - mostTold));
    // Viewers can read the causes of refusals, and may know nothing of the configuration.
    throw Error(lines.join('\n')).withCause(Message::tr("the configuration has a mistake"));
}

} // namespace regwatch::config
