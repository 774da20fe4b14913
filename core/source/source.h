#pragma once

#include "core/base/history.h"
#include "core/base/refusal.h"
#include "core/base/result.h"
#include "core/base/row.h"
#include "core/base/status.h"
#include "core/config/replies.h"

#include <QObject>

namespace regwatch {

/// A registry as the window and the command line see it, be it in this process or on another machine.
///
/// Each call returns at once. `then` runs later, exactly once, on the caller's thread, unless `context` or
/// the source is destroyed first. The caller asks for the next page when it has dealt with the last, so a
/// slow reader gets fewer, coalesced updates and nothing queues up. A source does not retry: after an error,
/// ask again with the same cursor. An error is Unavailable if the server was not reached.
class Source : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// The server's address for people and for `curl`, without credentials or a trailing slash.
    virtual QString url() const = 0;

    virtual void fetchRows(const RowQuery& query, QObject* context, Then<RowPage> then) = 0;
    virtual void fetchEvents(const EventQuery& query, QObject* context, Then<EventPage> then) = 0;
    /// Status::incidentsRevision says when to ask again.
    virtual void fetchIncidents(const IncidentQuery& query, QObject* context, Then<IncidentPage> then) = 0;
    virtual void fetchStatus(QObject* context, Then<Status> then) = 0;
    virtual void fetchChartSamples(Span span, QObject* context, Then<QList<Sample>> then) = 0;
    virtual void fetchRegisterHistory(const HistoryQuery& query, QObject* context,
                                      Then<RegisterHistory> then) = 0;
    virtual void fetchAvailability(const AvailabilityQuery& query, QObject* context,
                                   Then<Availability> then) = 0;
    /// Newest first.
    virtual void fetchRefusals(QObject* context, Then<QList<Refusal>> then) = 0;

    /// The result counts the registers, or the incidents, that the action applied to.
    virtual void perform(const Action& action, QObject* context, Then<qint64> then) = 0;

    // The configuration travels as TOML. See Configurator.
    virtual void fetchConfiguration(QObject* context, Then<QByteArray> then) = 0;
    virtual void applyConfiguration(const QByteArray& toml, QObject* context, Then<config::Applied> then) = 0;
    virtual void testChannel(const QString& name, const QByteArray& toml, QObject* context,
                             Then<config::TestResult> then) = 0;
    virtual void testBroker(const QByteArray& toml, QObject* context, Then<config::TestResult> then) = 0;
};

} // namespace regwatch
