#include "core/source/embedded_source.h"

#include "core/history/history.h"
#include "core/service/action_runner.h"
#include "core/service/configurator.h"
#include "core/service/event_reader.h"
#include "core/service/row_reader.h"
#include "core/service/service.h"

#include <QPointer>

namespace regwatch {

/// Runs the source's calls on the service's thread, and ends their long polls with the source.
class EmbeddedSource::Worker : public QObject {
public:
    Worker(Service& target, StatusReader status) : service(target), status(std::move(status)) {}

    ~Worker() override
    {
        for (const auto& poll : polls_) {
            if (const auto open = poll.lock())
                open->end();
        }
    }

    void own(std::weak_ptr<LongPoll> poll)
    {
        std::erase_if(polls_, [](const auto& earlier) { return earlier.expired(); });
        if (const auto open = poll.lock())
            open->setInternal();
        polls_.push_back(std::move(poll));
    }

    Service& service;
    const StatusReader status;

private:
    std::vector<std::weak_ptr<LongPoll>> polls_;
};

EmbeddedSource::EmbeddedSource(Service& service, History& history, StatusReader status, QString url,
                               const Configurator* configurator)
    : history_(history), configurator_(configurator), url_(std::move(url)),
      worker_(new Worker(service, std::move(status)))
{
    worker_->moveToThread(service.thread());
}

EmbeddedSource::~EmbeddedSource()
{
    // Waits, so that no answer is sent to a source that is gone.
    if (worker_->thread() == thread())
        delete worker_;
    else
        QMetaObject::invokeMethod(worker_, [this] { delete worker_; }, Qt::BlockingQueuedConnection);
}

template <typename T, typename Work>
void EmbeddedSource::call(QObject* context, Then<T> then, Work work)
{
    const quint64 id = ++lastCall_;
    calls_[id] = [context = QPointer(context), then = std::move(then)](const std::any& result) {
        if (context)
            then(std::any_cast<const Result<T>&>(result));
    };
    const auto start = [this, id, work = std::move(work)] {
        work(*worker_, [this, worker = QPointer(worker_), id](const Result<T>& result) {
            const auto deliver = [this, id, result] { calls_.extract(id).mapped()(result); };
            if (worker)
                QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
        });
    };
    QMetaObject::invokeMethod(worker_, start, Qt::QueuedConnection);
}

void EmbeddedSource::fetchRows(const RowQuery& query, QObject* context, Then<RowPage> then)
{
    call(context, std::move(then), [query](Worker& worker, Then<RowPage> answer) {
        worker.own(readRows(worker.service, query, std::move(answer)));
    });
}

void EmbeddedSource::fetchEvents(const EventQuery& query, QObject* context, Then<EventPage> then)
{
    // A search may read the whole feed, so it ends with its context, as it would with a remote client.
    const auto search = std::make_shared<std::weak_ptr<LongPoll>>();
    const auto cancellation = connect(context, &QObject::destroyed, worker_, [search] {
        if (const auto open = search->lock())
            open->end();
    });
    call(context, std::move(then), [=](Worker& worker, Then<EventPage> answer) {
        *search = readEvents(worker.service, query,
                             [cancellation, answer = std::move(answer)](const Result<EventPage>& page) {
                                 disconnect(cancellation);
                                 answer(page);
                             });
        worker.own(*search);
    });
}

void EmbeddedSource::fetchIncidents(const IncidentQuery& query, QObject* context, Then<IncidentPage> then)
{
    call(context, std::move(then), [query](Worker& worker, const Then<IncidentPage>& answer) {
        Service& service = worker.service;
        service.whenCurrent([&service, query, answer] { answer(service.incidents().table().list(query)); },
                            answer);
    });
}

void EmbeddedSource::fetchStatus(QObject* context, Then<Status> then)
{
    call(context, std::move(then),
         [](Worker& worker, const Then<Status>& answer) { answer(worker.status()); });
}

void EmbeddedSource::fetchChartSamples(Span span, QObject* context, Then<QList<Sample>> then)
{
    call(context, std::move(then), [span](Worker& worker, const Then<QList<Sample>>& answer) {
        answer(worker.service.chartSamples(span));
    });
}

void EmbeddedSource::fetchRegisterHistory(const HistoryQuery& query, QObject* context,
                                          Then<RegisterHistory> then)
{
    call(context, std::move(then), [&history = history_, query](Worker&, Then<RegisterHistory> answer) {
        history.read(query, std::move(answer));
    });
}

void EmbeddedSource::fetchAvailability(const AvailabilityQuery& query, QObject* context,
                                       Then<Availability> then)
{
    call(context, std::move(then), [&history = history_, query](Worker&, Then<Availability> answer) {
        history.read(query, std::move(answer));
    });
}

void EmbeddedSource::fetchRefusals(QObject* context, Then<QList<Refusal>> then)
{
    call(context, std::move(then), [](Worker& worker, const Then<QList<Refusal>>& answer) {
        answer(worker.service.refusals().list());
    });
}

void EmbeddedSource::perform(const Action& action, QObject* context, Then<qint64> then)
{
    call(context, std::move(then), [action](Worker& worker, Then<qint64> answer) {
        runAction(worker.service, action, std::move(answer));
    });
}

void EmbeddedSource::fetchConfiguration(QObject* context, Then<QByteArray> then)
{
    call(context, std::move(then), [this](Worker&, const auto& answer) { configurator_->show(answer); });
}

void EmbeddedSource::applyConfiguration(const QByteArray& toml, QObject* context, Then<config::Applied> then)
{
    call(context, std::move(then), [this, toml](Worker&, const auto& answer) {
        configurator_->apply(toml, "the server's window", answer);
    });
}

void EmbeddedSource::testBroker(const QByteArray& toml, QObject* context, Then<config::TestResult> then)
{
    call(context, std::move(then),
         [this, toml](Worker&, const auto& answer) { configurator_->testBroker(toml, answer); });
}

void EmbeddedSource::testChannel(const QString& name, const QByteArray& toml, QObject* context,
                                 Then<config::TestResult> then)
{
    call(context, std::move(then),
         [this, name, toml](Worker&, const auto& answer) { configurator_->test(name, toml, answer); });
}

} // namespace regwatch
