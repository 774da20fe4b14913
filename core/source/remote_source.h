#pragma once

#include "core/source/source.h"

#include <QUrl>

#include <memory>

namespace regwatch {

/// A server reached over HTTP. The network and the decoding run on a thread of the source's own, and each
/// open call has its own connection. A connection that stays silent for 5 s beyond a call's wait counts as
/// down.
class RemoteSource : public Source {
    Q_OBJECT

public:
    /// See parseServerUrl() for an address that somebody typed.
    RemoteSource(const QUrl& url, const QString& token, QObject* parent = nullptr);
    ~RemoteSource() override;

    void setTimeout(Duration timeout);

    QString url() const override;

    void fetchRows(const RowQuery& query, QObject* context, Then<RowPage> then) override;
    void fetchEvents(const EventQuery& query, QObject* context, Then<EventPage> then) override;
    void fetchIncidents(const IncidentQuery& query, QObject* context, Then<IncidentPage> then) override;
    void fetchStatus(QObject* context, Then<Status> then) override;
    void fetchChartSamples(Span span, QObject* context, Then<QList<Sample>> then) override;
    void fetchRegisterHistory(const HistoryQuery& query, QObject* context,
                              Then<RegisterHistory> then) override;
    void fetchAvailability(const AvailabilityQuery& query, QObject* context,
                           Then<Availability> then) override;
    void fetchRefusals(QObject* context, Then<QList<Refusal>> then) override;
    /// An action with very many names is sent in parts, and stops at the first that fails.
    void perform(const Action& action, QObject* context, Then<qint64> then) override;
    void fetchConfiguration(QObject* context, Then<QByteArray> then) override;
    void applyConfiguration(const QByteArray& toml, QObject* context, Then<config::Applied> then) override;
    void testChannel(const QString& name, const QByteArray& toml, QObject* context,
                     Then<config::TestResult> then) override;
    void testBroker(const QByteArray& toml, QObject* context, Then<config::TestResult> then) override;

private:
    class Dispatcher;

    void performFrom(const Action& action, qsizetype first, qint64 count, QObject* context,
                     Then<qint64> then);

    std::unique_ptr<Dispatcher> dispatcher_;
};

} // namespace regwatch
