#include "core/base/names.h"

#include "core/base/error.h"
#include "core/base/find_byte.h"
#include "core/base/limits.h"
#include "core/base/text.h"

#include <algorithm>

namespace regwatch {

void checkName(std::string_view name)
{
    if (name.empty())
        throw Error(Message::tr("a register name cannot be empty"));
    if (name.size() > limits::nameBytes)
        throw Error(
            Message::tr("the name \"%2\" is longer than %1 bytes").arg(limits::nameBytes).arg(excerpt(name)));
    if (!hasByte(name, [](auto c) { return (c < ' ') | (c > '~'); }))
        return;

    if (!QByteArrayView(name).isValidUtf8())
        throw Error(Message::tr("the name \"%1\" is not valid UTF-8").arg(excerpt(name)));
    const auto isHighControl = [](uchar lead, uchar next) {
        return lead == 0xC2 && next < 0xA0;
    }; // U+0080 to U+009F
    if (hasByte(name, [](auto c) { return (c < ' ') | (c == 0x7F); }) ||
        std::ranges::adjacent_find(name, isHighControl) != name.end())
        throw Error(Message::tr("the name \"%1\" contains a control character").arg(excerpt(name)));
}

} // namespace regwatch
