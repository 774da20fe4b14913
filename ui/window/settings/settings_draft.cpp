#include "ui/window/settings/settings_draft.h"

#include "core/base/text.h"
#include "core/config/fields.h"
#include "core/config/toml.h"
#include "core/config/validation.h"

namespace regwatch::ui {
namespace {

/// The form keeps what another type of channel needs, in case the type is changed back.
config::Section withoutUnusedKeys(config::Section section)
{
    for (const config::Key& key : config::keysOf(section)) {
        if (key.need == config::Key::Need::Unused)
            section.values.remove(key.name);
    }
    return section;
}

/// Sections are told apart by their names, or else by their order.
QStringList identitiesOf(const config::Draft& draft)
{
    QHash<QString, int> counts;
    QStringList identities;
    for (const config::Section& section : draft.sections)
        identities += section.title() + QString::number(counts[section.title()]++);
    return identities;
}

} // namespace

void SettingsDraft::merge(const QByteArray& toml)
{
    config::Mistakes mistakes;
    config::Draft latest = config::readToml(view(toml), mistakes);
    config::throwIfAny(mistakes); // saving would drop the keys that only a newer server knows
    if (!latest.find(config::Table::Mqtt, {}))
        latest.sections.append({config::Table::Mqtt});
    const QStringList earlier = identitiesOf(shown_);
    const QStringList present = identitiesOf(latest);

    QStringList kept;
    for (auto entry = items_.begin(); entry != items_.end();) {
        Item& item = entry->second;
        const config::Section before = shown_.sections.value(earlier.indexOf(item.identity));
        if (const QString twin = item.section.title() + '0';
            item.identity.isEmpty() && !earlier.contains(twin))
            item.identity = twin; // both may have added it
        if (const qsizetype index = present.indexOf(item.identity); index >= 0) {
            mergeFields(item, before, latest.sections[index]);
            kept += item.identity;
        } else if (earlier.contains(std::exchange(item.identity, {}))) {
            if (item.section.values == before.values) {
                entry = items_.erase(entry);
                continue;
            }
            item.conflicts[config::keysOf(before).first().name] =
                tr("Somebody else has removed this meanwhile. Saving brings it back.");
        }
        ++entry;
    }
    for (qsizetype index = 0; index < present.size(); ++index) {
        const config::Section& theirs = latest.sections[index];
        const qsizetype known = earlier.indexOf(present[index]);
        if (kept.contains(present[index]) || (known >= 0 && shown_.sections[known].values == theirs.values))
            continue;
        Item& item = items_[++lastId_] = {theirs, present[index]};
        if (known >= 0) {
            item.conflicts[config::keysOf(theirs).first().name] =
                tr("You removed this, but somebody else has changed it meanwhile.");
        }
    }
    shown_ = latest;
    emit rearranged();
    check();
}

void SettingsDraft::mergeFields(Item& item, const config::Section& before, const config::Section& theirs)
{
    for (const config::Key& key : config::keysOf(theirs)) {
        const QStringList mine = item.section.values.value(key.name);
        const QStringList old = before.values.value(key.name);
        const QStringList other = theirs.values.value(key.name);
        if (mine == old) {
            item.section.set(key.name, other);
        } else if (other != old && other != mine) {
            item.conflicts[key.name] = other.isEmpty() ? tr("Somebody else has cleared this meanwhile.")
                                                       : tr("Somebody else has set this to “%1” meanwhile.")
                                                             .arg(excerpt(other.join(", ").toStdString()));
        }
    }
}

QList<SettingsDraft::Id> SettingsDraft::ids(config::Table table) const
{
    QList<Id> found;
    for (const auto& [id, item] : items_) {
        if (item.section.table == table)
            found += id;
    }
    return found;
}

SettingsDraft::Id SettingsDraft::add(const config::Section& section)
{
    items_[++lastId_] = {section};
    emit rearranged();
    check();
    return lastId_;
}

void SettingsDraft::remove(Id id)
{
    items_.erase(id);
    emit rearranged();
    check();
}

void SettingsDraft::set(Id id, const QString& key, const QStringList& texts)
{
    items_.at(id).section.set(key, texts);
    items_.at(id).conflicts.remove(key);
    check();
}

bool SettingsDraft::isModified() const
{
    return !std::ranges::is_permutation(draft().sections, shown_.sections, {}, &config::Section::values,
                                        &config::Section::values);
}

QByteArray SettingsDraft::toml() const
{
    return toBytes(config::writeToml(draft()));
}

QByteArray SettingsDraft::tomlOf(Id id) const
{
    return toBytes(config::writeToml({.sections = {withoutUnusedKeys(section(id))}}));
}

QString SettingsDraft::mistake(Id id, const QString& key) const
{
    const Item& item = items_.at(id);
    const auto found = std::ranges::find(item.mistakes, key, &config::Mistake::key);
    return found != item.mistakes.end() && (item.isRevealed || item.section.values.contains(key))
               ? found->text
               : QString();
}

bool SettingsDraft::needsAttention(Id id) const
{
    const Item& item = items_.at(id);
    return !item.conflicts.isEmpty() || (item.isRevealed && !item.mistakes.isEmpty());
}

std::optional<SettingsDraft::Place> SettingsDraft::reveal(Id only)
{
    std::optional<Place> first;
    for (auto& [id, item] : items_) {
        if (item.mistakes.isEmpty() || (only != 0 && id != only))
            continue;
        item.isRevealed = true;
        first = first.value_or(Place{id, item.mistakes.first().key});
    }
    emit changed();
    return first;
}

std::optional<SettingsDraft::Place> SettingsDraft::firstConflict() const
{
    for (const auto& [id, item] : items_) {
        if (!item.conflicts.isEmpty())
            return Place{id, item.conflicts.firstKey()};
    }
    return std::nullopt;
}

config::Draft SettingsDraft::draft() const
{
    config::Draft draft{shown_.version};
    for (const auto& [id, item] : items_)
        draft.sections += withoutUnusedKeys(item.section);
    return draft;
}

void SettingsDraft::check()
{
    config::Mistakes mistakes;
    config::validate(draft(), shown_, mistakes);
    auto next = mistakes.cbegin();
    for (qsizetype index = 0; auto& [id, item] : items_) {
        item.mistakes.clear();
        for (; next != mistakes.cend() && next->section == index; ++next)
            item.mistakes += *next;
        ++index;
    }
    emit changed();
}

} // namespace regwatch::ui
