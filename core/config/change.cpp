#include "core/config/change.h"

#include "core/base/error.h"
#include "core/base/missing_secrets.h"
#include "core/config/secrets.h"
#include "core/config/toml.h"
#include "core/config/validation.h"

namespace regwatch::config {
namespace {

/// Tables without names count as one.
using Contents = QMap<QString, QList<QMap<QString, QStringList>>>;

Contents byTitle(const Configuration& configuration)
{
    Contents contents;
    for (const Section& section : draftOf(configuration).sections)
        contents[section.title()] += section.values;
    return contents;
}

Applied summaryOf(const Configuration& present, const Configuration& next)
{
    Applied summary{.version = next.version, .isNew = next.version != present.version};
    Contents before = byTitle(present);
    const Contents after = byTitle(next);
    for (const auto& [title, values] : after.asKeyValueRange()) {
        if (!before.contains(title))
            summary.added += title;
        else if (before.take(title) != values)
            summary.changed += title;
    }
    summary.removed = before.keys();
    if (summary.changed.contains("mqtt") && !present.mqtt.url.isEmpty() && next.mqtt.url.isEmpty())
        summary.removed += "mqtt.url"; // which ends the watch on all its topics
    for (const Section& section : draftOf(next).sections) {
        if (lacksSecrets(section))
            summary.lackingSecrets += section.title();
    }
    return summary;
}

/// Adds to the mistakes of readToml(). That reads a value of the wrong kind as none, which should not be
/// reported as absent too.
Configuration validateRead(const Draft& draft, const Configuration& present, Mistakes& mistakes)
{
    Mistakes further;
    Configuration configuration = validate(draft, draftOf(present), further);
    further.removeIf([&](const Mistake& mistake) {
        return std::ranges::any_of(mistakes, [&](const Mistake& known) {
            return known.line == mistake.line && known.key.toLower() == mistake.key;
        });
    });
    mistakes += further;
    return configuration;
}

Configuration configurationToTest(std::string_view toml, const Configuration& present)
{
    if (toml.empty())
        return present;
    Mistakes mistakes;
    Configuration configuration = validateRead(readToml(toml, mistakes), present, mistakes);
    throwIfAny(mistakes);
    return configuration;
}

} // namespace

std::string show(const Configuration& configuration)
{
    return writeToml(withSecretsHidden(draftOf(configuration)));
}

Change planChange(std::string_view toml, const Configuration& present)
{
    Mistakes mistakes;
    const Draft draft = readToml(toml, mistakes);
    Configuration next = validateRead(draft, present, mistakes);
    next.version = present.version;
    if (mistakes.isEmpty() && next == present)
        return {next, summaryOf(present, next)};

    if (draft.version && *draft.version != present.version) {
        throw Error(Message::tr("the configuration has changed since this was shown (it is at version %1, "
                                "not %2); start again from `config show`")
                        .arg(present.version)
                        .arg(*draft.version),
                    Error::Kind::Conflict)
            .withCause(Message::tr("somebody else has changed the configuration meanwhile"));
    }
    throwIfAny(mistakes);
    if (QByteArrayView(toml).trimmed().isEmpty()) // as from a pipe whose first command failed
        throw Error(Message::tr("the file is empty; to remove everything, leave the version line in it"));
    ++next.version;
    if (show(next).size() > mostBytes) // it could not be applied again
        throw tooLarge();
    return {next, summaryOf(present, next)};
}

Channel channelToTest(const QString& name, std::string_view toml, const Configuration& present)
{
    const QList<Channel> channels = configurationToTest(toml, present).channels;
    QStringList names;
    for (const Channel& channel : channels) {
        names += QString::fromUtf8(channel.name);
        if (names.last().compare(name.trimmed(), Qt::CaseInsensitive) != 0)
            continue;
        if (regwatch::lacksSecrets(channel))
            throw Error(Message::tr("the channel's secrets were not in the backup; type them again"));
        return channel;
    }
    if (names.isEmpty())
        throw Error(Message::tr("no channel is configured"));
    throw Error(Message::tr("\"%1\" is not one of: %2").arg(excerpt(name.toStdString()), names.join(", ")))
        .withCause(Message::tr("there is no such channel"));
}

MqttSettings brokerToTest(std::string_view toml, const Configuration& present)
{
    return configurationToTest(toml, present).mqtt;
}

} // namespace regwatch::config
