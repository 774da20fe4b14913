#include "core/service/configurator.h"

#include "core/config/change.h"
#include "core/config/validation.h"
#include "core/service/service.h"

namespace regwatch {
namespace {

Then<QString> asTestResult(const Then<config::TestResult>& then)
{
    return [then](const Result<QString>& answer) {
        then(config::TestResult{bool(answer), answer ? *answer : answer.error().message()});
    };
}

void logChange(const config::Applied& applied, const QByteArray& by)
{
    constexpr qsizetype mostNamed = 10;
    QString line = QString("Configuration version %1 by %2").arg(applied.version).arg(excerpt(view(by)));
    for (const auto& [verb, titles] :
         {std::pair("added", applied.added), std::pair("changed", applied.changed),
          std::pair("removed", applied.removed)}) {
        if (!titles.isEmpty())
            line += QString("; %1 %2").arg(verb, titles.mid(0, mostNamed).join(", "));
        if (titles.size() > mostNamed)
            line += QString(" and %1 more").arg(titles.size() - mostNamed);
    }
    qCInfo(serverLog).noquote() << line;
}

} // namespace

template <typename T, typename Work>
void Configurator::withCurrent(const Then<T>& then, Work work) const
{
    const auto attempt = [this, then, work = std::move(work)] {
        try {
            work(service_.registry().configuration());
        } catch (const Error& error) {
            then(error);
        }
    };
    service_.whenCurrent(attempt, then);
}

void Configurator::show(const Then<QByteArray>& then) const
{
    withCurrent(then, [then](const Configuration& present) { then(toBytes(config::show(present))); });
}

void Configurator::apply(const QByteArray& toml, const QByteArray& by,
                         const Then<config::Applied>& then) const
{
    withCurrent(then, [this, toml, by, then](const Configuration& present) {
        const config::Change change = config::planChange(view(toml), present);
        if (!change.summary.isNew)
            return then(change.summary);
        const std::string forBackups = toStored(config::withoutSecrets(change.next));
        const std::string whole = toStored(change.next);
        service_.submit({.type = Command::Kind::Configure,
                         .items = {{.value = forBackups}, {.value = whole}},
                         .by = view(by)},
                        [summary = change.summary, by, then](const Outcome& outcome) {
                            if (outcome.refusal)
                                return then(*outcome.refusal);
                            logChange(summary, by);
                            then(summary);
                        });
    });
}

void Configurator::test(const QString& channel, const QByteArray& toml,
                        const Then<config::TestResult>& then) const
{
    withCurrent(then, [this, channel, toml, then](const Configuration& present) {
        tester_(config::channelToTest(channel, view(toml), present), asTestResult(then));
    });
}

void Configurator::testBroker(const QByteArray& toml, const Then<config::TestResult>& then) const
{
    withCurrent(then, [this, toml, then](const Configuration& present) {
        brokerTester_(config::brokerToTest(view(toml), present), asTestResult(then));
    });
}

} // namespace regwatch
