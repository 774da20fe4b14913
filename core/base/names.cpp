#include "core/base/names.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"

#include <algorithm>

namespace regwatch {

void checkName(std::string_view name)
{
    if (name.empty())
        throw Error(Error::tr("a register name cannot be empty"));
    if (name.size() > limits::nameBytes)
        throw Error(
            Error::tr("the name \"%2\" is longer than %1 bytes").arg(limits::nameBytes).arg(excerpt(name)));
    if (std::ranges::all_of(name, [](char c) { return c >= ' ' && c <= '~'; }))
        return;

    if (!QByteArrayView(name).isValidUtf8())
        throw Error(Error::tr("the name \"%1\" is not valid UTF-8").arg(excerpt(name)));
    if (std::ranges::any_of(toString(name), [](QChar c) { return c.category() == QChar::Other_Control; }))
        throw Error(Error::tr("the name \"%1\" contains a control character").arg(excerpt(name)));
}

} // namespace regwatch
