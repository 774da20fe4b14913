#pragma once

#include "core/source/source.h"

#include <any>
#include <unordered_map>

namespace regwatch {

class Configurator;
class History;
class Service;

/// The registry of this process, for a window on another thread. It must be destroyed before the service.
class EmbeddedSource : public Source {
    Q_OBJECT

public:
    EmbeddedSource(Service& service, History& history, StatusReader status, QString url,
                   const Configurator* configurator);
    ~EmbeddedSource() override;

    QString url() const override { return url_; }
    void setUrl(const QString& url) { url_ = url; }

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
    void perform(const Action& action, QObject* context, Then<qint64> then) override;
    void fetchConfiguration(QObject* context, Then<QByteArray> then) override;
    void applyConfiguration(const QByteArray& toml, QObject* context, Then<config::Applied> then) override;
    void testChannel(const QString& name, const QByteArray& toml, QObject* context,
                     Then<config::TestResult> then) override;
    void testBroker(const QByteArray& toml, QObject* context, Then<config::TestResult> then) override;

private:
    class Worker;

    /// Runs `work(worker, answer)` on the service's thread, and `then` on this one with what it answers.
    template <typename T, typename Work>
    void call(QObject* context, Then<T> then, Work work);

    History& history_;
    const Configurator* configurator_;
    QString url_;
    Worker* worker_;
    std::unordered_map<quint64, std::function<void(const std::any&)>> calls_;
    quint64 lastCall_ = 0;
};

} // namespace regwatch
