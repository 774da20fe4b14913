#pragma once

#include "core/config/draft.h"

#include <QObject>

#include <map>

namespace regwatch::ui {

/// The configuration while it is edited in the settings dialog, and what is wrong with it.
class SettingsDraft : public QObject {
    Q_OBJECT

public:
    /// Stays with a section through renaming and merging. Never zero.
    using Id = int;
    struct Place {
        Id id = 0;
        QString key;
    };

    using QObject::QObject;

    /// Takes in what the server shows, and keeps the edits made so far. Where both have changed a field, the
    /// edit stays and gets a conflict(). Throws an Error if the text cannot be read.
    void merge(const QByteArray& toml);

    /// A table of which there can be only one always has one, which may be empty.
    QList<Id> ids(config::Table table) const;
    const config::Section& section(Id id) const { return items_.at(id).section; }
    Id add(const config::Section& section);
    void remove(Id id);
    void set(Id id, const QString& key, const QStringList& texts);

    bool isModified() const;
    QByteArray toml() const;
    QByteArray tomlOf(Id id) const;

    /// Empty if there is none. A field that is only not filled in yet has none until reveal() finds that.
    QString mistake(Id id, const QString& key) const;
    QString conflict(Id id, const QString& key) const { return items_.at(id).conflicts.value(key); }
    bool needsAttention(Id id) const;
    /// The first mistake of a section, or with zero of any.
    std::optional<Place> reveal(Id only = 0);
    std::optional<Place> firstConflict() const;

signals:
    /// Sections have come or gone, or fields have changed other than by set().
    void rearranged();
    /// After any change, that one too.
    void changed();

private:
    struct Item {
        config::Section section;
        QString identity; ///< under which the server has it; empty if it is new
        QMap<QString, QString> conflicts;
        config::Mistakes mistakes;
        bool isRevealed = false;
    };

    static void mergeFields(Item& item, const config::Section& before, const config::Section& theirs);
    config::Draft draft() const;
    void check();

    config::Draft shown_;
    std::map<Id, Item> items_;
    Id lastId_ = 0;
};

} // namespace regwatch::ui
