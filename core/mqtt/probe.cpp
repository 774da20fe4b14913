#include "core/mqtt/probe.h"

#include "core/mqtt/subscriber.h"

#include <QDeadlineTimer>
#include <QTimer>

#include <set>

namespace regwatch::mqtt {
namespace {

class Probe : public QObject {
public:
    Probe(const Broker& broker, QObject* context, Then<QString> then)
        : QObject(context), url_(broker.url()), subscriber_(broker), then_(std::move(then))
    {
        timer_.callOnTimeout(this, &Probe::look);
        timer_.start(10ms);
    }

private:
    void look()
    {
        const Subscriber::State state = subscriber_.state();
        for (Publication& message : subscriber_.take())
            topics_.insert(std::move(message.topic));
        if (state.isSubscribed && deadline_.isForever())
            deadline_.setRemainingTime(1s);
        if (!state.problem.isEmpty())
            finish(Error(url_ + ": " + state.problem, Error::Kind::Unavailable));
        else if (deadline_.hasExpired())
            finish(Message::tr("Subscribed to %1. Topics heard in the first second: %2.")
                       .arg(url_, QString::number(topics_.size())));
    }

    void finish(const Result<QString>& result)
    {
        timer_.stop();
        deleteLater();
        then_(result);
    }

    QString url_;
    Subscriber subscriber_;
    Then<QString> then_;
    QTimer timer_;
    std::set<std::string> topics_;
    QDeadlineTimer deadline_{QDeadlineTimer::Forever};
};

} // namespace

void probe(const MqttSettings& settings, QObject* context, Then<QString> then)
{
    try {
        new Probe(Broker::of(settings), context, then);
    } catch (const Error& error) {
        QTimer::singleShot(0, context, [then = std::move(then), error] { then(error); });
    }
}

} // namespace regwatch::mqtt
