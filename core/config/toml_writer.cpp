#include "core/base/error.h"
#include "core/base/text.h"
#include "core/config/fields.h"
#include "core/config/secrets.h"
#include "core/config/toml.h"
#include "core/json/json_writer.h"

// Written here because toml++ would sort the keys, and cannot write comments.
namespace regwatch::config {
namespace {

/// TOML's basic strings have the escapes of JSON.
QString tomlString(const QString& text)
{
    return QString::fromUtf8(quoteJson(text.toStdString()));
}

QString tomlValue(const Key& key, const QStringList& texts)
{
    QStringList parts;
    if (key.form == Key::Form::Lines) {
        for (const QString& line : texts.first().split('\n'))
            parts += tomlString(line).chopped(1).mid(1);
        return "\"\"\"\n" + parts.join('\n') + "\n\"\"\"";
    }
    for (const QString& text : texts)
        parts += tomlString(text);
    return key.form == Key::Form::List ? '[' + parts.join(", ") + ']' : parts.first();
}

} // namespace

std::string writeToml(const Draft& draft)
{
    QStringList lines;
    if (draft.version) {
        lines +=
            "# " + Message::tr("Leave the version as it is: it keeps you from overwriting another's change.");
        lines += "version = " + QString::number(*draft.version);
    }
    for (const Section& section : draft.sections) {
        const TableSpec& spec = specOf(section.table);
        lines += QString(spec.most == 1 ? "\n[%1]" : "\n[[%1]]").arg(toString(spec.name));
        for (const Key& key : keysOf(section)) {
            if (!section.values.contains(key.name))
                continue;
            lines += key.name + " = " + tomlValue(key, section.values[key.name]);
            if (key.holdsSecret() && isMissingSecret(section.text(key.name)))
                lines.last() += "  # " + Message::tr("backups leave secrets out: type this one again");
        }
    }
    return lines.join('\n').toStdString() + '\n';
}

} // namespace regwatch::config
