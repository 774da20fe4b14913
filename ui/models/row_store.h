#pragma once

#include "core/base/mutes.h"
#include "core/base/text.h"
#include "ui/models/register.h"

#include <QHash>
#include <QObject>

#include <array>
#include <deque>
#include <vector>

namespace regwatch::ui {

/// What one page did to one register. A page lists each slot once.
struct RowChange {
    enum class Kind : uint8_t { Added, Updated, Removed };

    Slot slot = noSlot;
    Kind kind = Kind::Updated;
};
using RowChanges = std::vector<RowChange>;

/// Maintenance is no outage, so the muted are counted apart.
struct MissingCounts {
    qint64 unmuted = 0;
    qint64 muted = 0;
};

/// The window's copy of the registry. Registers are known by name, so a new snapshot updates them in place
/// and drops only those that it turns out to lack.
class RowStore : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    void apply(const RowPage& page, Time received);
    void clear();

    qsizetype size() const { return size_; }
    /// Null if there is no such register. The pointer lasts until the next page.
    const Register* find(const QByteArray& name) const;
    Slot slotOf(const QByteArray& name) const { return slotByName_[shardOf(name)].value(name, noSlot); }
    const Register& at(Slot slot) const { return cells_[slot].entry; }
    /// More than any slot in use.
    size_t slotCount() const { return cells_.size(); }
    /// Every register as if it had just been added, for a model that starts late.
    RowChanges contents() const;
    const MissingCounts& missing() const { return missing_; }

    void setMutes(Mutes mutes);
    const Mutes& mutes() const { return mutes_; }
    bool isMuted(const QByteArray& name) const { return mutes_.covers(view(name), {}); }

signals:
    /// Removed registers can still be read while this is delivered.
    void changed(const regwatch::ui::RowChanges& changes);
    void mutesChanged();

private:
    struct Cell {
        Register entry;
        bool used = false;
        bool hasId = false;   ///< the server knows it
        bool touched = false; ///< by the page being applied
        bool fresh = false;   ///< added by the page being applied
    };

    static constexpr size_t shards = 256;
    static size_t shardOf(const QByteArray& name) { return qHash(name, shards) % shards; }

    QHash<RowId, Slot>& idsNear(RowId id) { return slotById_[id / 4096]; }

    void put(const Row& row, Time received);
    void releaseId(RowId id);
    Slot allocate(const QByteArray& name);
    void touch(Slot slot);
    void countMissing(const Row& row, int difference);
    void publish();

    // With a million registers, growing one vector or rehashing one table would stall the window.
    std::deque<Cell> cells_;
    std::array<QHash<QByteArray, Slot>, shards> slotByName_;
    QHash<RowId, QHash<RowId, Slot>> slotById_; ///< see idsNear()
    std::vector<Slot> freeSlots_;
    std::vector<Slot> touched_;

    Mutes mutes_;
    MissingCounts missing_;
    qsizetype size_ = 0;
    bool inSnapshot_ = false;
};

} // namespace regwatch::ui
