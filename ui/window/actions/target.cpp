#include "ui/window/actions/target.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "ui/format/format.h"

namespace regwatch::ui {

QString Target::title() const
{
    if (isSingle() && !names.first().isEmpty())
        return excerpt(view(names.first()), limits::nameBytes);
    if (isSingle()) // the name of the mute on everything
        return tr("all registers");
    if (!branch || (branch->isEmpty() && isPartOfBranch))
        return tr("%Ln register(s)", nullptr, int(count()));
    if (branch->isEmpty())
        return tr("all registers (%1)").arg(format::count(count()));
    return tr("%Ln register(s) in %1", nullptr, int(count())).arg(format::branch(*branch));
}

QString Target::detail() const
{
    if (!description.isEmpty())
        return description;
    if (isPartOfBranch)
        return tr("All in the branch that this applies to, including registers that the filter hides.");
    if (branch)
        return tr("The whole branch, including registers that the filter hides.");
    if (names.size() < 2)
        return {};
    constexpr qsizetype mostListed = 5;
    QStringList listed;
    for (const QByteArray& name : names.mid(0, mostListed))
        listed += name.isEmpty() ? tr("all registers") : excerpt(view(name), 48);
    if (names.size() <= mostListed)
        return listed.join(", ");
    return tr("%1 and %2 more").arg(listed.join(", "), format::count(names.size() - mostListed));
}

} // namespace regwatch::ui
