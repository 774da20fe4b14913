#include "ui/models/incident_model.h"

#include "core/text/alert_text.h"
#include "ui/format/format.h"
#include "ui/models/live_feed.h"
#include "ui/style/theme.h"

#include <QGuiApplication>

namespace regwatch::ui {
namespace {

/// Lower comes first. A gateway goes before lone registers, however many of those follow it.
auto placeOf(const Incident& incident)
{
    const bool open = incident.isOpen();
    return std::tuple(open && incident.muted, open && incident.acknowledged,
                      open && incident.kind != Incident::Kind::Server,
                      open && !IncidentModel::isGrave(incident), open && incident.throwAway,
                      open && incident.kind == Incident::Kind::Flapping, open && incident.total <= 1,
                      -incident.opened.time_since_epoch());
}

/// The marks differ in shape as well as in colour.
std::pair<QString, Tone> kindOf(const Incident& incident)
{
    if (incident.muted)
        return {"○ " + IncidentModel::tr("Muted"), &Colors::dimmed};
    const Tone tone = IncidentModel::isGrave(incident) ? &Colors::critical : &Colors::late;
    switch (incident.kind) {
    case Incident::Kind::Silent:
        return {"▲ " + IncidentModel::tr("Silent"), tone};
    case Incident::Kind::Flapping:
        return {"◆ " + IncidentModel::tr("Flapping"), tone};
    case Incident::Kind::Rule:
        return {"● " + IncidentModel::tr("Rule"), tone};
    case Incident::Kind::Failed:
        return {"✕ " + IncidentModel::tr("Failed"), tone};
    case Incident::Kind::Unseen:
        return {"△ " + IncidentModel::tr("Not heard"), tone};
    case Incident::Kind::Server:
        return {"■ regwatch", &Colors::accent};
    }
    return {};
}

} // namespace

IncidentModel::IncidentModel(const LiveFeed* feed, QObject* parent) : QAbstractTableModel(parent), feed_(feed)
{
    // After an outage, the same revision may be that of other incidents.
    connect(feed, &LiveFeed::stateChanged, this, [this] { revision_.reset(); });
    connect(feed, &LiveFeed::sourceChanged, this, [this] {
        forgetRequest();
        isLoaded_ = isPartial_ = false;
        replace({});
    });
}

bool IncidentModel::isGrave(const Incident& incident)
{
    return incident.kind != Incident::Kind::Flapping && incident.kind != Incident::Kind::Unseen &&
           !incident.throwAway;
}

void IncidentModel::forgetRequest()
{
    request_.reset();
    revision_.reset();
}

void IncidentModel::setQuery(const IncidentQuery& query)
{
    query_ = query;
    forgetRequest();
}

void IncidentModel::refresh()
{
    if (!incidents_.isEmpty()) // the lengths have grown
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
    const uint64_t revision = feed_->status().incidentsRevision;
    if (request_ || !feed_->hasStatus() || revision_ == revision)
        return;
    request_ = std::make_unique<QObject>();
    feed_->source()->fetchIncidents(query_, request_.get(),
                                    [this, revision](const Result<IncidentPage>& page) {
                                        request_.release()->deleteLater();
                                        if (!page)
                                            return;
                                        revision_ = revision;
                                        isLoaded_ = true;
                                        isPartial_ = page->more;
                                        replace(page->incidents);
                                    });
}

/// Adds, moves and removes rows, where a reset would lose the selection and the scroll position.
void IncidentModel::replace(QList<Incident> incidents)
{
    std::ranges::stable_sort(incidents, {}, placeOf);
    const int wanted = int(incidents.size());
    QHash<IncidentId, int> newRows;
    for (int row = 0; row < wanted; ++row)
        newRows[incidents[row].id] = row;
    for (const Incident& old : std::as_const(incidents_)) {
        if (!newRows.contains(old.id)) {
            newRows[old.id] = int(incidents.size());
            incidents += old;
        }
    }
    if (incidents.size() > incidents_.size()) {
        beginInsertRows({}, rowCount(), int(incidents.size()) - 1);
        incidents_.resize(incidents.size());
        endInsertRows();
    }

    emit layoutAboutToBeChanged({}, VerticalSortHint);
    const QModelIndexList before = persistentIndexList();
    QModelIndexList after;
    for (const QModelIndex& old : before)
        after += index(newRows.value(incidents_[old.row()].id, -1), old.column());
    changePersistentIndexList(before, after);
    incidents_ = std::move(incidents);
    emit layoutChanged({}, VerticalSortHint);

    if (wanted < rowCount()) {
        beginRemoveRows({}, wanted, rowCount() - 1);
        incidents_.resize(wanted);
        endRemoveRows();
    }
    emit updated();
}

const Incident* IncidentModel::find(IncidentId id) const
{
    const auto found = std::ranges::find(incidents_, id, &Incident::id);
    return found == incidents_.end() ? nullptr : &*found;
}

int IncidentModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(incidents_.size());
}

int IncidentModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QString IncidentModel::text(const Incident& incident, Column column) const
{
    const auto lengthUntil = [&](WallTime end) {
        return format::duration(std::chrono::round<std::chrono::seconds>(end - incident.opened));
    };
    switch (column) {
    case KindColumn:
        return kindOf(incident).first;
    case IdColumn:
        return '#' + QString::number(incident.id);
    case TextColumn:
        return incidentLine(incident);
    case OpenedColumn:
        return format::time(incident.opened);
    case LengthColumn: // by the server's clock, which this machine's need not agree with
        return incident.isOpen() ? tr("%1 so far").arg(lengthUntil(feed_->status().current.end))
                                 : lengthUntil(incident.closed);
    case AcknowledgedColumn:
        if (incident.acknowledged)
            return "✓ " + format::acknowledgement(incident.acknowledged);
        return incident.isOpen() && !incident.muted ? tr("not acknowledged") : QString();
    }
    return {};
}

QVariant IncidentModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Incident& incident = incidents_[index.row()];
    const auto column = Column(index.column());
    if (role == Qt::DisplayRole)
        return text(incident, column);
    if (role == Qt::ToolTipRole) {
        const QString shown = column == LengthColumn ? tr("Since %1").arg(format::time(incident.opened))
                                                     : text(incident, column);
        return shown.isEmpty() ? QString() : format::toolTip(shown);
    }
    if (role != Qt::ForegroundRole)
        return {};

    Tone tone = nullptr;
    if (incident.muted || feed_->isOffline() || column == IdColumn ||
        (column == AcknowledgedColumn && !incident.acknowledged))
        tone = &Colors::dimmed;
    else if (column == KindColumn)
        tone = incident.isOpen() ? kindOf(incident).second : &Colors::dimmed;
    return colorOf(tone, QGuiApplication::palette());
}

QVariant IncidentModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Kind"), "ID", tr("Incident"), tr("Began"), tr("Length"), tr("Acknowledged")}.value(
        section);
}

} // namespace regwatch::ui
