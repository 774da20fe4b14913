#include "core/base/error.h"

#include "core/base/text.h"

namespace regwatch {

Error Error::reworded(const QString& message, const QString& cause) const
{
    Error copy = *this;
    copy.message_ = message.toUtf8();
    copy.cause_ = cause;
    return copy;
}

Error Error::about(std::string_view registerName) const
{
    Error copy = *this;
    copy.registerName_ = toBytes(registerName);
    return copy;
}

Error Error::cutShort() const
{
    Error copy = *this;
    copy.cutShort_ = true;
    return copy;
}

Error shortOfMemory()
{
    return Error(Message::tr("the server is short of memory; try again later"), Error::Kind::Unavailable);
}

QString excerpt(std::string_view text, size_t maxBytes)
{
    size_t kept = std::min(text.size(), maxBytes);
    while (kept > 0 && kept < text.size() && continuesCharacter(text[kept]))
        --kept;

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
