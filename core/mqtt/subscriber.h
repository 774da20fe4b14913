#pragma once

#include "core/mqtt/broker.h"
#include "core/mqtt/publication.h"

#include <QObject>

#include <deque>
#include <memory>

namespace regwatch::mqtt {

/// Stays subscribed to a broker, on a thread of its own, and queues a bounded number of its messages.
class Subscriber : public QObject {
    Q_OBJECT

public:
    struct State {
        bool isSubscribed = false;
        QString problem;        ///< why it is not; empty while the first attempt is young
        Duration deafFor{};     ///< how long the broker was silent before the last connection was given up
        bool isOverrun = false; ///< the queue has long been full, so the broker may be dropping messages
    };

    explicit Subscriber(const Broker& broker);
    ~Subscriber() override;

    State state() const;
    /// A batch that is small enough to be dealt with at once.
    std::deque<Publication> take();

signals:
    /// The state has changed, or the queue is no longer empty.
    void changed();

private:
    struct Shared;
    std::shared_ptr<Shared> shared_;
};

} // namespace regwatch::mqtt
