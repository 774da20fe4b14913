#include "core/service/lifecycle_log.h"

#include "core/base/text.h"
#include "core/text/duration.h"

#include <QLocale>

namespace regwatch {

Q_LOGGING_CATEGORY(serverLog, "regwatch", QtInfoMsg)

namespace {

constexpr uint64_t secondsPerLine = 5;
constexpr uint64_t secondsPerSummary = 60;

/// Scripts search the log for these words, so they are never translated.
struct TopicStyle {
    const char* title;
    QtMsgType level;
};
constexpr std::array<TopicStyle, 8> topicStyles{{{"Register set", QtInfoMsg},
                                                 {"Register read", QtDebugMsg},
                                                 {"Change requested", QtDebugMsg},
                                                 {"Register expired", QtWarningMsg},
                                                 {"Register withdrawn", QtInfoMsg},
                                                 {"Operator action", QtInfoMsg},
                                                 {"Request refused", QtWarningMsg},
                                                 {"Memory limit reached", QtWarningMsg}}};

QString nameField(std::string_view name)
{
    return "name=" + excerpt(name, 200);
}

/// Empty for an empty text.
QString optionalField(const char* key, std::string_view text)
{
    return text.empty() ? QString() : ' ' + QString(key) + '=' + excerpt(text, 200);
}

/// An operator's event, or the end of what one began.
bool isOfOperator(const Event& event)
{
    using enum EventType;
    return event.type == Removed ? event.cause == Cause::Operator
                                 : event.type != Created && event.type != Withdrawn &&
                                       (event.type != Expired || event.cause == Cause::Operator);
}

QString describeAction(const Event& event)
{
    return toString(nameOf(event.type)) + ' ' + nameField(view(event.name)) +
           (event.length > 0s ? " for=" + formatDuration(event.length) : QString()) +
           optionalField("by", view(event.by)) + optionalField("note", view(event.note)) +
           (event.cause == Cause::Timeout ? " (its time was up)" : "");
}

} // namespace

template <typename Details>
void LifecycleLog::log(Topic topic, size_t count, Details details)
{
    if (count == 0 || !serverLog().isEnabled(topicStyles[topic].level))
        return;
    Account& account = accounts_[topic];
    const size_t allowed = std::min(count, account.allowance);
    account.allowance -= allowed;
    account.unlogged += count - allowed;
    for (size_t index = 0; index < allowed; ++index)
        write(topic, details(index));
}

void LifecycleLog::applied(const Command& command, const Outcome& outcome, const Registry& registry)
{
    for (const Event& event : outcome.events) {
        if (event.type == EventType::Expired) {
            log(Expired, 1, [&](size_t) {
                return nameField(view(event.name)) + (event.cause == Cause::Ttl       ? " (data loss)"
                                                      : event.cause == Cause::Offline ? " (offline)"
                                                                                      : " (by an operator)");
            });
        } else if (event.type == EventType::Withdrawn) {
            log(Withdrawn, 1, [&](size_t) { return nameField(view(event.name)); });
        }
        if (isOfOperator(event))
            log(Action, 1, [&](size_t) { return describeAction(event); });
    }
    log(GaveWay, outcome.gaveWay > 0 ? 1 : 0, [&](size_t) {
        return QStringLiteral("%1 expired registers were forgotten to make room").arg(outcome.gaveWay);
    });
    log(Set, outcome.written.size(), [&](size_t index) {
        const Command::Item& item = *outcome.written[index];
        const Entry& entry = registry.entries()[registry.entries().find(item.name)];
        return nameField(item.name) + " value=" + excerpt(entry.value()) +
               " ttl=" + (isEndless(entry.ttl) ? QStringLiteral("none") : formatDuration(entry.ttl)) +
               (command.is(Action::Kind::Set) ? " (by an operator)" : "");
    });
    log(Requested, outcome.requested.size(), [&](size_t index) {
        return nameField(outcome.requested[index]->name) +
               " value=" + excerpt(outcome.requested[index]->value);
    });
}

void LifecycleLog::read(std::span<const std::string> names)
{
    log(Read, std::max<size_t>(names.size(), 1),
        [&](size_t index) { return names.empty() ? QStringLiteral("all") : nameField(names[index]); });
}

void LifecycleLog::refused(const Refusal& refusal, bool isRepeat)
{
    if (isRepeat) {
        ++accounts_[Refused].unlogged;
        return;
    }
    log(Refused, 1, [&](size_t) {
        return "status=" + QString::number(refusal.status) + optionalField("from", view(refusal.from)) +
               optionalField("by", view(refusal.by)) + optionalField("request", view(refusal.request)) +
               optionalField("name", view(refusal.name)) + " (" + refusal.cause + ')';
    });
}

void LifecycleLog::tick()
{
    // Whoever asks for the debug level wants to see as much as can be read.
    const size_t earned = serverLog().isDebugEnabled() ? fullAllowance : ++seconds_ % secondsPerLine == 0;
    for (Account& account : accounts_)
        account.allowance = std::min(account.allowance + earned, fullAllowance);
    if (seconds_ >= nextSummary_ || serverLog().isDebugEnabled())
        summarise();
}

void LifecycleLog::summarise()
{
    for (size_t topic = 0; topic < TopicCount; ++topic) {
        if (const size_t lines = std::exchange(accounts_[topic].unlogged, 0);
            lines > 0 && serverLog().isEnabled(topicStyles[topic].level)) {
            write(Topic(topic), "and " + QLocale(QLocale::English).toString(qulonglong(lines)) + " more");
            nextSummary_ = seconds_ + secondsPerSummary;
        }
    }
}

void LifecycleLog::write(Topic topic, const QString& details)
{
    const QMessageLogContext context(nullptr, 0, nullptr, serverLog().categoryName());
    qt_message_output(topicStyles[topic].level, context, QString(topicStyles[topic].title) + ": " + details);
}

} // namespace regwatch
