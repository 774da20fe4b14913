#include "core/alerts/ledger.h"

#include "core/service/service.h"
#include "core/wire/alert_text.h"

#include <QPointer>

namespace regwatch::alerts {
namespace {

constexpr Duration pauseAfterRefusal = 1s;

} // namespace

Ledger::Ledger(Service& service) : service_(service)
{
    connect(&service, &Service::replaced, this, [this] { readAt_.reset(); });
}

const Journal& Ledger::journal()
{
    const Registry& registry = service_.registry();
    if (std::exchange(readAt_, registry.annexTouched()) != registry.annexTouched())
        journal_ = Journal::read(registry.notes());
    return journal_;
}

bool Ledger::isReady() const
{
    return service_.now().time >= readyAt_;
}

void Ledger::submit(const Command& command, Done done)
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

void Ledger::write(const Journal& changed, Done done)
{
    const Registry::Notes changes = changed.changesFrom(journal());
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
    for (const QString& line : wire::alertLines(alert, {QLocale(QLocale::English)}))
        qt_message_output(level, context, QString("%1: id=%2 %3").arg(title, alert.id, line));
}

} // namespace regwatch::alerts
