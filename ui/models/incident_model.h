#pragma once

#include "core/base/incident.h"

#include <QAbstractTableModel>

#include <memory>

namespace regwatch::ui {

class LiveFeed;

/// The first page of the incidents that match a query. Open ones are in the order of their urgency, and
/// closed ones in that of their start, the latest first.
class IncidentModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : uint8_t {
        KindColumn,
        IdColumn,
        TextColumn,
        OpenedColumn,
        LengthColumn,
        AcknowledgedColumn
    };
    static constexpr int ColumnCount = AcknowledgedColumn + 1;

    IncidentModel(const LiveFeed* feed, QObject* parent);

    /// Whether it is more than a warning, which is amber and comes later.
    static bool isGrave(const Incident& incident);

    void setQuery(const IncidentQuery& query);
    /// Asks the server again if the feed's status says that something has changed. Call it with each status.
    void refresh();

    const QList<Incident>& incidents() const { return incidents_; }
    /// Null if it is not listed.
    const Incident* find(IncidentId id) const;
    bool isLoaded() const { return isLoaded_; }
    /// Whether more match than are listed.
    bool isPartial() const { return isPartial_; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    void updated();

private:
    void forgetRequest();
    void replace(QList<Incident> incidents);
    QString text(const Incident& incident, Column column) const;

    const LiveFeed* feed_;
    IncidentQuery query_;
    QList<Incident> incidents_;
    std::optional<uint64_t> revision_; ///< of the listing
    std::unique_ptr<QObject> request_; ///< while one is in flight
    bool isLoaded_ = false;
    bool isPartial_ = false;
};

} // namespace regwatch::ui
