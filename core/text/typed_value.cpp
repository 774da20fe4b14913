#include "core/text/typed_value.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/json/json_reader.h"
#include "core/json/json_writer.h"

#include <QRegularExpression>

namespace regwatch {
namespace {

bool hasPattern(const QString& text, const char* pattern)
{
    return QRegularExpression(QString::fromUtf8(pattern), QRegularExpression::CaseInsensitiveOption |
                                                              QRegularExpression::UseUnicodePropertiesOption)
        .match(text)
        .hasMatch();
}

QString shownText(const QString& text)
{
    return excerpt(view(text.toUtf8()), 40);
}

/// The number that was probably meant, or an example if there is no telling.
QString likelyNumber(QString text)
{
    text.replace(u'−', '-').remove(QRegularExpression("[\\s\\x{a0}\\x{202f}_']"));
    if (hasPattern(text, R"(^[-+]?[1-9]\d{0,2},\d{3}$)"))
        return Message::tr("%1 or %2").arg(QString(text).remove(','), QString(text).replace(',', '.'));
    bool isNumber = false;
    const double number = text.replace(',', '.').toDouble(&isNumber);
    return isNumber && qIsFinite(number) ? QString::number(number, 'g', 15) : "22.5";
}

/// Throws unless `text`, which is no JSON, can only be meant as a string.
void checkIsPlainText(const QString& text, const Error& jsonFault)
{
    const QString shown = shownText(text);
    if (hasPattern(text, "^(['`‘’‚“”„«»]).*['`‘’“”«»]$")) {
        throw Error(Message::tr("%1 has the wrong quotes; write \"%2\"")
                        .arg(shown, shownText(text.sliced(1, text.size() - 2))));
    }
    if (hasPattern(text, R"(^[{\["'‘“„]|^[^{\[]*[}\]]$)")) {
        throw Error(Message::tr("%1; write JSON like %2, with straight double quotes")
                        .arg(jsonFault.message(), R"({"mode":"on","limits":[1,2.5]})"));
    }
    const bool isTimeOrAddress = hasPattern(text, R"(^\d+[-:]\d|^((0|[1-9]\d{0,2})\.){3}\d+(:\d+)?$)");
    if (!isTimeOrAddress && hasPattern(text, R"(^[-+−]?\s*([.,]?\d|(nan|inf|infinity)$))")) {
        throw Error(Message::tr("%1 is not a JSON number; write a number like %2, or text like \"%1\"")
                        .arg(shown, likelyNumber(text)));
    }
}

} // namespace

QByteArray parseTypedValue(const QString& text)
{
    const QString trimmed = (text.startsWith(QChar::ByteOrderMark) ? text.sliced(1) : text).trimmed();
    if (trimmed.isEmpty())
        throw Error(Message::tr("the value is empty; write null for no value, or \"\" for empty text"));
    static const QRegularExpression bareFraction(R"((?<=^|^-)\.(?=[0-9]+$))"); // as bc prints it
    const QByteArray bytes = QString(trimmed).replace(bareFraction, "0.").toUtf8();
    for (const char* word : {"true", "false", "null"}) {
        if (equalsIgnoringCase(view(bytes), word))
            return word;
    }
    try {
        return compactJson(view(bytes));
    } catch (const Error& fault) {
        checkIsPlainText(trimmed, fault);
    }
    return quoteJson(view(bytes));
}

QByteArray jsonOrString(std::string_view text)
{
    const QByteArray trimmed = toBytes(withoutByteOrderMark(text)).trimmed();
    // A word such as ON is common, and an exception costs more than all the rest.
    const bool mayBeJson =
        trimmed == "true" || trimmed == "false" || trimmed == "null" ||
        (!trimmed.isEmpty() && QByteArrayView("{[\"-0123456789").contains(trimmed.front()));
    const auto asString = [&trimmed] { return quoteJson(view(QString::fromUtf8(trimmed).toUtf8())); };
    try {
        return mayBeJson ? compactJson(view(trimmed)) : asString();
    } catch (const Error&) {
        return asString();
    }
}

} // namespace regwatch
