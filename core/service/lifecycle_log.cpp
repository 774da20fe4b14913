#include "core/service/lifecycle_log.h"

#include "core/base/text.h"
#include "core/text/duration.h"

#include <QLocale>

namespace regwatch {

Q_LOGGING_CATEGORY(serverLog, "regwatch", QtInfoMsg)

namespace {

constexpr size_t linesPerSecond = 100;

/// Scripts search the log for these words, so they are never translated.
struct TopicStyle {
    const char* title;
    QtMsgType level;
};
constexpr std::array<TopicStyle, 5> topicStyles{{{"Register set", QtInfoMsg},
                                                 {"Register read", QtDebugMsg},
                                                 {"Change requested", QtDebugMsg},
                                                 {"Register expired", QtWarningMsg},
                                                 {"Register withdrawn", QtInfoMsg}}};

QString nameField(std::string_view name)
{
    return "name=" + excerpt(name, 200);
}

} // namespace

template <typename Details>
void LifecycleLog::log(Topic topic, size_t count, Details details)
{
    if (count == 0 || !serverLog().isEnabled(topicStyles[topic].level))
        return;
    for (size_t index = 0; index < count && lines_[topic] + index < linesPerSecond; ++index)
        write(topic, details(index));
    lines_[topic] += count;
}

void LifecycleLog::applied(const Command& command, const Outcome& outcome, const Registry& registry)
{
    for (const Event& event : outcome.events) {
        if (event.type == EventType::Expired) {
            log(Expired, 1, [&](size_t) {
                return nameField(view(event.name)) +
                       (event.cause == Cause::Ttl ? " (data loss)" : " (by an operator)");
            });
        } else if (event.type == EventType::Withdrawn) {
            log(Withdrawn, 1, [&](size_t) { return nameField(view(event.name)); });
        }
    }
    log(Set, outcome.written.size(), [&](size_t index) {
        const Command::Item& item = *outcome.written[index];
        const Duration ttl = registry.entries()[registry.entries().find(item.name)].ttl;
        return nameField(item.name) + " value=" + excerpt(item.value) + " ttl=" + formatDuration(ttl) +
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

void LifecycleLog::summarise()
{
    for (size_t topic = 0; topic < TopicCount; ++topic) {
        if (const size_t lines = std::exchange(lines_[topic], 0); lines > linesPerSecond)
            write(Topic(topic),
                  "and " + QLocale(QLocale::English).toString(qulonglong(lines - linesPerSecond)) + " more");
    }
}

void LifecycleLog::write(Topic topic, const QString& details)
{
    const QMessageLogContext context(nullptr, 0, nullptr, serverLog().categoryName());
    qt_message_output(topicStyles[topic].level, context, QString(topicStyles[topic].title) + ": " + details);
}

} // namespace regwatch
