#pragma once

#include "core/alerts/alert_queue.h"

#include <QObject>

#include <functional>

namespace regwatch {
class Service;
}

namespace regwatch::alerts {

/// The way from the alerts to the registry. It has one command under way at a time, so that each change to
/// the queue starts from the result of the last, however long a shared store takes.
class AlertStorage : public QObject {
    Q_OBJECT

public:
    /// Called only on success. After a refusal the caller finds its work undone, and tries again.
    using Done = std::function<void()>;

    explicit AlertStorage(Service& service);

    const AlertQueue& queue();

    /// While this is false, nothing may be submitted or written.
    bool isReady() const;
    void submit(const Command& command, Done done);
    void write(const AlertQueue& changed, Done done);

signals:
    void submitted();

private:
    Service& service_;
    AlertQueue queue_;
    std::optional<Revision> readAt_;
    Time readyAt_ = Time::min();
};

/// Logs an alert in full, a line for each group.
void logAlert(QtMsgType level, const char* title, const Alert& alert);

} // namespace regwatch::alerts
