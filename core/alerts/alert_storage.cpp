#include "core/alerts/alert_storage.h"

#include "core/service/service.h"
#include "core/text/alert_text.h"

#include <QPointer>

namespace regwatch::alerts {
namespace {

constexpr Duration pauseAfterRefusal = 1s;

} // namespace

AlertStorage::AlertStorage(Service& service) : service_(service)
{
    connect(&service, &Service::replaced, this, [this] { readAt_.reset(); });
}

const AlertQueue& AlertStorage::queue()
{
    const Registry& registry = service_.registry();
    if (std::exchange(readAt_, registry.alertState().touched) != registry.alertState().touched)
        queue_ = AlertQueue::read(registry.alertState().notes);
    return queue_;
}

bool AlertStorage::isReady() const
{
    return service_.now().time >= readyAt_;
}

void AlertStorage::submit(const Command& command, Done done)
{
    readyAt_ = never;
    service_.submit(command, [self = QPointer(this), done = std::move(done)](const Outcome& outcome) {
        if (!self)
            return;
        self->readyAt_ = outcome.refusal ? self->service_.now().time + pauseAfterRefusal : Time::min();
        if (!outcome.refusal) {
            done();
            emit self->submitted();
        }
    });
}

void AlertStorage::write(const AlertQueue& changed, Done done)
{
    const AlertState::Notes changes = changed.changesFrom(queue());
    if (changes.empty()) {
        done();
        return;
    }
    Command command{Command::Kind::Note};
    for (const auto& [key, note] : changes)
        command.items.push_back({key, note});
    submit(command, std::move(done));
}

void logAlert(QtMsgType level, const char* title, const Alert& alert)
{
    if (!serverLog().isEnabled(level))
        return;
    const QMessageLogContext context(nullptr, 0, nullptr, serverLog().categoryName());
    for (const QString& line : alertLines(alert, {QLocale(QLocale::English)}))
        qt_message_output(level, context, QString("%1: id=%2 %3").arg(title, alert.id, line));
}

} // namespace regwatch::alerts
