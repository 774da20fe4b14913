#include "core/source/embedded_source.h"

#include "core/service/action_runner.h"
#include "core/service/event_reader.h"
#include "core/service/row_reader.h"
#include "core/service/service.h"

namespace regwatch {

/// The source's other end, on the service's thread. Answers go back by a queued signal, so that either end
/// can go away while one is under way.
class EmbeddedSource::Agent : public QObject {
    Q_OBJECT

public:
    explicit Agent(Service& target) : service(target) {}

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
    void discountOwnPolls(Status* status) const
    {
        status->pollers -= std::ranges::count_if(polls_, [](const auto& poll) {
            const auto open = poll.lock();
            return open && open->isWaiting();
        });
    }

    Service& service;

signals:
    void answered(quint64 call, const std::any& result);

private:
    std::vector<std::weak_ptr<LongPoll>> polls_;
};

EmbeddedSource::EmbeddedSource(Service& service, QString url, QObject* parent)
    : Source(parent), url_(std::move(url)), agent_(new Agent(service))
{
    agent_->moveToThread(service.thread());
    connect(&service, &Service::statusWanted, agent_, &Agent::discountOwnPolls);
    connect(
        agent_, &Agent::answered, this,
        [this](quint64 call, const std::any& result) { calls_.extract(call).mapped()(result); },
        Qt::QueuedConnection);
}

EmbeddedSource::~EmbeddedSource()
{
    agent_->deleteLater();
}

template <typename T, typename Work>
void EmbeddedSource::call(QObject* context, Then<T> then, Work work)
{
    const quint64 id = ++lastCall_;
    calls_[id] = [context = QPointer(context), then = std::move(then)](const std::any& result) {
        if (context)
            then(std::any_cast<const Result<T>&>(result));
    };
    const auto start = [agent = agent_, id, work = std::move(work)] {
        work(*agent, [agent = QPointer(agent), id](const Result<T>& result) {
            if (agent)
                emit agent->answered(id, result);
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
    call(context, std::move(then),
         [](Agent& agent, const Then<Status>& answer) { answer(agent.service.status()); });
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

#include "embedded_source.moc"
