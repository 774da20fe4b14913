#pragma once

#include "core/base/configuration.h"
#include "core/config/draft.h"

#include <functional>
#include <variant>

namespace regwatch::config {

/// What reading, writing and the window's forms must know of a key.
struct Key {
    enum class Form : uint8_t {
        Text,
        List,   ///< one text or several
        Lines,  ///< one text with line ends
        Url,    ///< a secret but for its scheme, host and port
        Secret, ///< is sent to the section's `url`
    };
    enum class Need : uint8_t {
        Optional,
        Required,
        Unused, ///< by this type of channel
    };

    QString name;
    Form form = Form::Text;
    Need need = Need::Optional;

    /// Without stray spaces, which only a password may have.
    QString cleaned(const QString& typed) const;
    bool holdsSecret() const { return form == Form::Url || form == Form::Secret; }
};

/// A key, and the member that it stands for.
struct Field {
    Key key;
    std::variant<QByteArray*, QList<QByteArray>*, Duration*, Channel::Type*> member;
    /// Throws an Error for a text that will not do.
    std::function<void(const QString&)> check = {};

    /// Empty if the member has its default.
    QStringList texts() const;
    /// Throws an Error.
    void assign(const QStringList& texts) const;
};

/// What a section stands for.
using Entry = std::variant<Channel, Rule, MqttSettings, MqttSettings::Ttl>;

/// Has only what decides which keys the section needs.
Entry blankEntry(const Section& section);

/// The one list of each table's keys, in the order in which they are shown. The fields point into the entry.
QList<Field> fieldsOf(Entry& entry);
QList<Key> keysOf(const Section& section);

} // namespace regwatch::config
