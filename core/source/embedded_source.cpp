#include "core/source/embedded_source.h"

#include "core/service/action_runner.h"
#include "core/service/event_reader.h"
#include "core/service/row_reader.h"
#include "core/service/service.h"

#include <QPointer>

namespace regwatch {

/// The source's other end, on the service's thread.
class EmbeddedSource::Agent : public QObject {
public:
    Agent(Service& target, StatusReader status) : service(target), status_(std::move(status)) {}

    ~Agent() override
    {
        for (const auto& poll : polls_) {
            if (const auto open = poll.lock())
                open->end();
        }
    }

    void own(std::weak_ptr<LongPoll> poll)
    {
        std::erase_if(polls_, [](const auto& earlier) { return earlier.expired(); });
        polls_.push_back(std::move(poll));
    }

    /// The window is not one of the server's clients.
    Status status() const
    {
        Status status = status_();
        status.pollers -= std::ranges::count_if(polls_, [](const auto& poll) {
            const auto open = poll.lock();
            return open && open->isWaiting();
        });
        return status;
    }

    Service& service;

private:
    StatusReader status_;
    std::vector<std::weak_ptr<LongPoll>> polls_;
};

EmbeddedSource::EmbeddedSource(Service& service, StatusReader status, QString url, QObject* parent)
    : Source(parent), url_(std::move(url)), agent_(new Agent(service, std::move(status)))
{
    agent_->moveToThread(service.thread());
}

EmbeddedSource::~EmbeddedSource()
{
    // Waits, so that no answer is sent to a source that is gone.
    if (agent_->thread() == thread())
        delete agent_;
    else
        QMetaObject::invokeMethod(
            agent_, [this] { delete agent_; }, Qt::BlockingQueuedConnection);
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
        work(*agent_, [this, agent = QPointer(agent_), id](const Result<T>& result) {
            const auto deliver = [this, id, result] { calls_.extract(id).mapped()(result); };
            if (agent)
                QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
        });
    };
    QMetaObject::invokeMethod(agent_, start, Qt::QueuedConnection);
}

void EmbeddedSource::fetchRows(const RowQuery& query, QObject* context, Then<RowPage> then)
{
    call(context, std::move(then), [query](Agent& agent, Then<RowPage> answer) {
        agent.own(readRows(agent.service, query, std::move(answer)));
    });
}

void EmbeddedSource::fetchEvents(const EventQuery& query, QObject* context, Then<EventPage> then)
{
    call(context, std::move(then), [query](Agent& agent, Then<EventPage> answer) {
        agent.own(readEvents(agent.service, query, std::move(answer)));
    });
}

void EmbeddedSource::fetchStatus(QObject* context, Then<Status> then)
{
    call(context, std::move(then), [](Agent& agent, const Then<Status>& answer) { answer(agent.status()); });
}

void EmbeddedSource::fetchHistory(Span span, QObject* context, Then<QList<Sample>> then)
{
    call(context, std::move(then),
         [span](Agent& agent, const Then<QList<Sample>>& answer) { answer(agent.service.history(span)); });
}

void EmbeddedSource::perform(const Action& action, QObject* context, Then<qint64> then)
{
    call(context, std::move(then), [action](Agent& agent, Then<qint64> answer) {
        runAction(agent.service, action, std::move(answer));
    });
}

} // namespace regwatch
