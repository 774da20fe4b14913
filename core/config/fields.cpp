#include "core/config/fields.h"

#include "core/config/checks.h"
#include "core/protocol/fields.h"
#include "core/text/duration.h"
#include "core/text/text_pattern.h"

namespace regwatch::config {
namespace {

using enum Key::Form;
using enum Key::Need;

QList<Field> patternFields(NamePatterns& patterns)
{
    return {{{"match", List}, &patterns.match, checkPattern},
            {{"except", List}, &patterns.except, checkPattern}};
}

QList<Field> tableFields(Channel& channel)
{
    const bool isEmail = channel.type == Channel::Type::Email;
    const auto checkBearer = [&channel](const QString& token) {
        checkToken(token);
        if (!channel.user.isEmpty())
            throw Error(Message::tr("give either a token or a user and password"));
    };
    return QList<Field>{
               {{"name", Text, Required}, &channel.name, checkEntryName},
               {{"type", Text, Required}, &channel.type},
               {{"url", Url, Required}, &channel.url, std::bind_front(checkChannelUrl, channel.type)},
               {{"from", Text, isEmail ? Required : Unused}, &channel.from, checkAddress},
               {{"to", List, isEmail ? Required : Unused}, &channel.to, checkAddress}} +
           patternFields(channel.registers) +
           QList<Field>{{{"remind"}, &channel.remind},
                        {{"user"}, &channel.user},
                        {{"password", Secret}, &channel.password, [&](auto&) { checkHasUser(channel.user); }},
                        {{"token", Secret, isEmail ? Unused : Optional}, &channel.token, checkBearer},
                        {{"ca_certificate", Lines}, &channel.caCertificate, checkCertificate}};
}

QList<Field> tableFields(Rule& rule)
{
    const auto checkWait = [&rule](const QString&) {
        if (rule.isUnchanged() && rule.lasting == 0s)
            throw Error(Message::tr("must be more than zero"));
    };
    return QList<Field>{{{"name", Text, Required}, &rule.name, checkEntryName}} +
           patternFields(rule.registers) +
           QList<Field>{{{"when", Text, Required}, &rule.when, checkCondition},
                        {{"for", Text, rule.isUnchanged() ? Required : Optional}, &rule.lasting, checkWait}};
}

QList<Field> tableFields(MqttSettings& mqtt)
{
    // Without a URL, the rest is for the broker that --mqtt names. No stored secret is sent there.
    const auto checkHasUrl = [&mqtt](const QString&) {
        if (mqtt.url.isEmpty())
            throw Error(Message::tr("needs a url to go with it; it does not apply to --mqtt"));
    };
    const auto checkTrust = [checkHasUrl](const QString& pem) {
        checkHasUrl(pem);
        checkCertificate(pem);
    };
    const auto completeAndCheckUrl = [&mqtt](const QString& typed) {
        if (!typed.contains('/')) // a host alone means what it does to --mqtt
            mqtt.url.prepend("mqtt://");
        checkBrokerUrl(QString::fromUtf8(mqtt.url));
    };
    return {{{"url", Url}, &mqtt.url, completeAndCheckUrl},
            {{"topics", List}, &mqtt.topics, checkTopicFilter},
            {{"min_ttl"}, &mqtt.minTtl, checkLength},
            {{"user"}, &mqtt.user, checkHasUrl},
            {{"password", Secret}, &mqtt.password, [&](auto&) { checkHasUser(mqtt.user); }},
            {{"ca_certificate", Lines}, &mqtt.caCertificate, checkTrust}};
}

QList<Field> tableFields(MqttSettings::Ttl& ttl)
{
    return patternFields(ttl.registers) << Field{{"ttl", Text, Required}, &ttl.ttl, checkLength};
}

QStringList textsOf(const QByteArray& text)
{
    return text.isEmpty() ? QStringList() : QStringList{QString::fromUtf8(text)};
}

QStringList textsOf(const QList<QByteArray>& list)
{
    return {list.begin(), list.end()};
}

QStringList textsOf(Duration length)
{
    return length == 0s ? QStringList() : QStringList{formatDuration(length)};
}

QStringList textsOf(Channel::Type type)
{
    return {toString(nameOf(type))};
}

void take(QByteArray& member, const QString& text)
{
    member = text.toUtf8();
}

void take(QList<QByteArray>& member, const QString& text)
{
    member += text.toUtf8();
}

void take(Duration& member, const QString& text)
{
    member = parseDuration(text.toStdString());
    if (member < 0s)
        throw Error(Message::tr("must not be negative"));
}

void take(Channel::Type& member, const QString& text)
{
    member = fromName<Channel::Type>(cleanedInput(text).toStdString());
}

} // namespace

QString Key::cleaned(const QString& typed) const
{
    return name == "password" ? typed : name == "name" ? typed.simplified() : typed.trimmed();
}

QStringList Field::texts() const
{
    return std::visit([](const auto* value) { return textsOf(*value); }, member);
}

void Field::assign(const QStringList& texts) const
{
    if (texts.isEmpty() && key.need == Required)
        throw Error(Message::tr("is required"));
    if (!texts.isEmpty() && key.need == Unused)
        throw Error(Message::tr("is not used by this type of channel"));
    if (texts.size() > mostListed)
        throw Error(Message::tr("has more than %1 entries").arg(mostListed));
    for (const QString& text : texts) {
        // Taken first, so that a key which depends on this one is not blamed for its absence.
        std::visit([&](auto* value) { take(*value, text); }, member);
        checkText(key.form, text);
        if (check)
            check(text);
    }
}

Entry blankEntry(const Section& section)
{
    switch (section.table) {
    case Table::Channel:
        try {
            Channel channel;
            take(channel.type, section.text("type"));
            return channel;
        } catch (const Error&) { // reported with the key; a guess keeps the other keys from being blamed too
            const bool looksLikeEmail = section.text("url").startsWith("smtp", Qt::CaseInsensitive);
            return Channel{.type = looksLikeEmail ? Channel::Type::Email : Channel::Type::Webhook};
        }
    case Table::Rule:
        return Rule{.when = section.text("when").toUtf8()};
    case Table::Mqtt:
        return MqttSettings{.url = section.text("url").toUtf8()};
    case Table::MqttTtl:
        return MqttSettings::Ttl();
    }
    Q_UNREACHABLE();
}

QList<Field> fieldsOf(Entry& entry)
{
    return std::visit([](auto& object) { return tableFields(object); }, entry);
}

QList<Key> keysOf(const Section& section)
{
    Entry entry = blankEntry(section);
    QList<Key> keys;
    for (const Field& field : fieldsOf(entry))
        keys += field.key;
    return keys;
}

} // namespace regwatch::config
