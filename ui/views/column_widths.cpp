#include "ui/views/column_widths.h"

#include <algorithm>

namespace regwatch::ui {

QList<int> shareWidth(const QList<ColumnClaim>& claims, int room)
{
    QList<int> widths;
    for (const ColumnClaim& claim : claims) {
        if (claim.least > room && !widths.isEmpty())
            break;
        widths += std::min(claim.least, room);
        room -= widths.last();
    }
    const auto give = [&](qsizetype index, int width) {
        widths[index] += width;
        room -= width;
    };
    for (qsizetype index = 0; index < widths.size(); ++index)
        give(index, std::clamp(claims[index].wanted - widths[index], 0, room));
    auto growing = int(std::ranges::count(claims.first(widths.size()), true, &ColumnClaim::grows));
    for (qsizetype index = 0; index < widths.size(); ++index) {
        if (claims[index].grows)
            give(index, room / growing--);
    }
    widths.resize(claims.size());
    return widths;
}

} // namespace regwatch::ui
