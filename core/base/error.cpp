#include "core/base/error.h"

#include "core/base/text.h"

namespace regwatch {

QString excerpt(std::string_view text, size_t maxBytes)
{
    size_t kept = std::min(text.size(), maxBytes);
    while (kept > 0 && kept < text.size() && (text[kept] & 0xC0) == 0x80)
        --kept; // not in the middle of a character

    QString result;
    for (const QChar character : toString(text.substr(0, kept))) {
        switch (character.category()) {
        case QChar::Other_Control:
        case QChar::Other_Format:
        case QChar::Separator_Line:
        case QChar::Separator_Paragraph:
            result += QString::asprintf("\\u%04x", unsigned(character.unicode()));
            break;
        default:
            result += character;
        }
    }
    if (kept < text.size())
        result += u'…';
    return result;
}

} // namespace regwatch
