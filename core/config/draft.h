#pragma once

#include "core/base/configuration.h"
#include "core/base/error.h"
#include "core/base/limits.h"

#include <QMap>
#include <QStringList>

#include <array>
#include <optional>
#include <string_view>

namespace regwatch::config {

constexpr size_t mostBytes = 256 * limits::KiB;
constexpr qsizetype mostListed = 100; ///< patterns, topics or addresses under one key

/// The TOML tables, in the order in which they are shown.
enum class Table : uint8_t { Channel, Rule, Mqtt, MqttTtl };

struct TableSpec {
    Table table;
    std::string_view name;
    qsizetype most; ///< one for a [table], more for a [[table]]
};

constexpr std::array<TableSpec, 4> tableSpecs{{{Table::Channel, "channel", Configuration::mostChannels},
                                               {Table::Rule, "rule", 500},
                                               {Table::Mqtt, "mqtt", 1},
                                               {Table::MqttTtl, "mqtt.ttl", 100}}};

constexpr const TableSpec& specOf(Table table)
{
    return tableSpecs.at(size_t(table));
}

/// One channel, rule or other table as it was typed, be that right or wrong.
struct Section {
    Table table = Table::Rule;
    QMap<QString, QStringList> values; ///< by key; a single text is a list of one
    QMap<QString, int> lines;          ///< of a file, by key; the empty key has that of the header

    QString text(const QString& key) const { return values.value(key).value(0); }
    QString name() const { return text("name"); }
    /// An empty list removes the key.
    void set(const QString& key, const QStringList& texts);
    /// For messages: `rule "too warm"`, or `mqtt`.
    QString title() const;
};

/// A configuration as text, which is what a file and the window's forms both hold.
struct Draft {
    std::optional<uint64_t> version; ///< of the configuration that was edited
    QList<Section> sections;

    /// Null if there is none. Letter case does not matter.
    const Section* find(Table table, const QString& name) const;
};

struct Mistake {
    qsizetype section = -1; ///< its index in the draft
    QString key;
    QString text; ///< never quotes a secret
    int line = 0;
};
using Mistakes = QList<Mistake>;

Error tooLarge();
/// Unless there are none, throws an Error with a line of text for each of the first few.
void throwIfAny(Mistakes mistakes);

} // namespace regwatch::config
