#include "core/config/validation.h"

#include "core/base/error.h"
#include "core/config/fields.h"
#include "core/config/secrets.h"

#include <QSet>

namespace regwatch::config {
namespace {

Section sectionOf(Table table, Entry entry)
{
    Section section{table};
    for (const Field& field : fieldsOf(entry))
        section.set(field.key.name, field.texts());
    return section;
}

void addEntry(Configuration& configuration, Table table, Entry entry)
{
    switch (table) {
    case Table::Channel:
        return configuration.channels.append(std::get<Channel>(entry));
    case Table::Rule:
        return configuration.rules.append(std::get<Rule>(entry));
    case Table::Mqtt:
        std::get<MqttSettings>(entry).ttls = configuration.mqtt.ttls; // in case those came first
        configuration.mqtt = std::get<MqttSettings>(entry);
        return;
    case Table::MqttTtl:
        return configuration.mqtt.ttls.append(std::get<MqttSettings::Ttl>(entry));
    }
}

} // namespace

Draft draftOf(const Configuration& configuration)
{
    Draft draft{configuration.version};
    for (const Channel& channel : configuration.channels)
        draft.sections += sectionOf(Table::Channel, channel);
    for (const Rule& rule : configuration.rules)
        draft.sections += sectionOf(Table::Rule, rule);
    if (const Section mqtt = sectionOf(Table::Mqtt, configuration.mqtt); !mqtt.values.isEmpty())
        draft.sections += mqtt;
    for (const MqttSettings::Ttl& ttl : configuration.mqtt.ttls)
        draft.sections += sectionOf(Table::MqttTtl, ttl);
    return draft;
}

Configuration validate(const Draft& draft, const Draft& present, Mistakes& mistakes)
{
    Configuration configuration;
    QMap<Table, qsizetype> counts;
    QMap<Table, QSet<QString>> names;
    for (qsizetype index = 0; index < draft.sections.size(); ++index) {
        const Section& section = draft.sections[index];
        const auto report = [&](const QString& key, const QString& text) {
            mistakes.append({index, key, text, section.lines.value(key, section.lines.value({}))});
        };
        const TableSpec& spec = specOf(section.table);
        if (++counts[section.table] > spec.most) {
            if (counts[section.table] == spec.most + 1)
                report(toString(spec.name), Message::tr("there can be at most %1").arg(spec.most));
            continue;
        }
        Entry entry = blankEntry(section);
        for (const Field& field : fieldsOf(entry)) {
            const QString& key = field.key.name;
            try {
                const bool isSecret = field.key.holdsSecret() && section.values.contains(key);
                field.assign(isSecret ? QStringList{withSecretKept(section, key, present)}
                                      : section.values.value(key));
            } catch (const Error& error) {
                report(key, error.message());
            }
        }
        if (const QString name = section.name().toCaseFolded(); names[section.table].contains(name))
            report("name", Message::tr("is already taken"));
        else if (!name.isEmpty())
            names[section.table].insert(name);
        addEntry(configuration, section.table, std::move(entry));
    }
    return configuration;
}

Configuration withoutSecrets(const Configuration& configuration)
{
    Mistakes mistakes;
    Configuration bare = validate(withSecretsMissing(draftOf(configuration)), {}, mistakes);
    Q_ASSERT(mistakes.isEmpty());
    bare.version = configuration.version;
    return bare;
}

} // namespace regwatch::config
