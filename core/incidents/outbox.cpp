#include "core/incidents/outbox.h"

#include "core/incidents/audiences.h"
#include "core/incidents/stored_alert.h"

#include <numeric>

namespace regwatch {

template <>
struct Stored<Outbox::Message> {
    static void fields(auto& field, auto& message)
    {
        field(1, message.number);
        field(2, message.alert.id);
        field(3, message.alert.time);
        field(4, message.alert.afterRestart);
        field(5, message.alert.groups);
    }
};

template <>
struct Stored<Outbox::Progress> {
    static void fields(auto& field, auto& progress)
    {
        field(1, progress.done);
        field(2, progress.lost);
        field(3, progress.problem);
        field(4, progress.isIncident);
        field(5, progress.firing);
    }
};

namespace {

constexpr std::string_view messagePrefix = "message/";
constexpr std::string_view progressPrefix = "channel/";
constexpr size_t recentAlerts = 10;

std::string messageKey(const QByteArray& channel, uint64_t number)
{
    return std::string(messagePrefix).append(std::to_string(number)).append("/").append(view(channel));
}

/// Days of reminders for a channel that is down would otherwise push the news out of its queue.
bool repeatsQueuedReminders(const Alert& alert, const Outbox::Queue& queue)
{
    return std::ranges::all_of(alert.groups, [&](const AlertGroup& line) {
        const auto isSame = [&](const AlertGroup& other) {
            return other.reminder && other.incident == line.incident;
        };
        return line.reminder && std::ranges::any_of(queue, [&](const Outbox::Message& queued) {
                   return std::ranges::any_of(queued.alert.groups, isSame);
               });
    });
}

} // namespace

std::string Outbox::Progress::keyOf(const QByteArray& channel)
{
    return std::string(progressPrefix).append(view(channel));
}

std::string Outbox::Progress::encode() const
{
    return toStored(*this);
}

QByteArray Outbox::webhookName(qsizetype index)
{
    return "--webhook " + QByteArray::number(index + 1);
}

Outbox::Outbox(Registry& registry) : registry_(registry)
{
    for (auto [channel, document] : registry.documents(messagePrefix)) {
        takeUntil(channel, '/'); // the number
        queues_[toBytes(channel)].emplace_back(TaggedReader::read<Message>(document)).storedBytes =
            document.size();
    }
    for (auto& [channel, queue] : queues_)
        std::ranges::sort(queue, {}, &Message::number);
}

const Outbox::Queue& Outbox::unsentFor(const QByteArray& channel) const
{
    static const Queue none;
    const auto found = queues_.find(channel);
    return found == queues_.end() ? none : found->second;
}

Outbox::Progress Outbox::progressOf(const QByteArray& channel) const
{
    return TaggedReader::read<Progress>(registry_.document(Progress::keyOf(channel)));
}

void Outbox::add(const QByteArray& audience, const Alert& alert)
{
    if (!repeatsQueuedReminders(alert, unsentFor(audience)))
        enqueue(audience, alert);
    for (uint32_t index = 0; audience.isEmpty() && index < registry_.policy().webhooks; ++index) {
        const QByteArray name = webhookName(index);
        Alert ofOthers = alert;
        ofOthers.groups.removeIf([&](const AlertGroup& line) {
            return line.trouble == Trouble::ChannelFailed && line.subject == name;
        });
        if (!ofOthers.groups.isEmpty())
            enqueue(name, ofOthers);
    }
}

void Outbox::enqueue(const QByteArray& channel, const Alert& alert)
{
    Queue& queue = queues_[channel];
    Message message{(queue.empty() ? progressOf(channel).done : queue.back().number) + 1, alert};
    const std::string document = toStored(message);
    message.storedBytes = document.size();
    const auto isFull = [&] {
        return queue.size() >= (channel.isEmpty() ? recentAlerts : mostKept) ||
               std::accumulate(queue.begin(), queue.end(), document.size(),
                               [](size_t sum, const Message& queued) { return sum + queued.storedBytes; }) >
                   mostBytesKept;
    };
    while (!queue.empty() && isFull())
        dropUpTo(channel, queue.front().number);
    registry_.putDocument(messageKey(channel, message.number), document);
    queue.push_back(std::move(message));
}

void Outbox::noteDocument(std::string_view key)
{
    if (!key.starts_with(progressPrefix))
        return;
    const QByteArray channel = toBytes(key.substr(progressPrefix.size()));
    dropUpTo(channel, progressOf(channel).done);
}

void Outbox::adoptChannels(const ChannelEdits& edits, const Audiences& audiences)
{
    // All are taken out first, since one may get the name of another.
    std::map<QByteArray, std::pair<Progress, Queue>> kept;
    for (const auto& [earlier, present] : edits.asKeyValueRange()) {
        if (!present.isEmpty())
            kept[present] = {progressOf(earlier), unsentFor(earlier)};
        forget(earlier);
    }
    for (auto& [channel, state] : kept) {
        auto& [progress, queue] = state;
        const auto isUnmatched = [&audiences, &name = channel](const AlertGroup& line) {
            return !audiences.hearsAll(name, line.names + line.stillSilentNames);
        };
        if (!queue.empty())
            progress.countLostBefore(queue.front().number);
        for (Message& message : queue)
            message.alert.groups.removeIf(isUnmatched);
        // Those with no line left count as done. The others follow them without a gap, which would show a
        // loss.
        progress.done +=
            std::erase_if(queue, [](const Message& message) { return message.alert.groups.isEmpty(); });
        registry_.putDocument(Progress::keyOf(channel), progress.encode());
        for (const Message& message : queue)
            enqueue(channel, message.alert);
    }
}

void Outbox::forget(const QByteArray& channel)
{
    dropUpTo(channel, std::numeric_limits<uint64_t>::max());
    queues_.erase(channel);
    registry_.putDocument(Progress::keyOf(channel), {});
}

void Outbox::dropUpTo(const QByteArray& channel, uint64_t number)
{
    for (Queue& queue = queues_[channel]; !queue.empty() && queue.front().number <= number; queue.pop_front())
        registry_.putDocument(messageKey(channel, queue.front().number), {});
}

} // namespace regwatch
