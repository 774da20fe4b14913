#include "core/incidents/outbox.h"

#include "core/incidents/incident_record.h"

namespace regwatch {

template <>
struct Stored<AlertGroup> {
    static void fields(auto& field, auto& group)
    {
        field(1, group.kind);
        field(2, group.branch);
        field(3, group.count);
        field(4, group.total);
        field(5, group.names);
        field(6, group.stillSilent);
        field(7, group.stillSilentNames);
        field(8, group.ttl);
        field(9, group.shortestInterval);
        field(10, group.longestInterval);
        field(11, group.incident);
        field(12, group.closed);
        field(13, group.length);
        field(14, group.throwAway);
        field(15, group.trouble);
        field(16, group.detail);
        field(17, group.acknowledged);
        field(18, group.refusal);
        field(19, group.subject);
    }
};

template <>
struct Stored<Outbox::Message> {
    static void fields(auto& field, auto& message)
    {
        field(1, message.number);
        field(2, message.alert.id);
        field(3, message.alert.time);
        field(4, message.alert.afterRestart);
        field(5, message.alert.groups);
        field(6, message.channels);
        field(7, message.counts);
    }
};

template <>
struct Stored<Outbox::Progress> {
    static void fields(auto& field, auto& progress)
    {
        field(1, progress.done);
        field(2, progress.lost);
        field(3, progress.problem);
    }
};

namespace {

constexpr std::string_view messagePrefix = "message/";

std::string keyOf(const Outbox::Message& message)
{
    return std::string(messagePrefix) + std::to_string(message.number);
}

} // namespace

std::string Outbox::Progress::encode() const
{
    return toStored(*this);
}

Outbox::Outbox(Registry& registry) : registry_(registry)
{
    for (const auto& [key, document] : registry.documents(messagePrefix)) {
        messages_.push_back(TaggedReader::read<Message>(document));
        bytes_ += document.size();
    }
    std::ranges::sort(messages_, {}, &Message::number);
}

Outbox::Progress Outbox::progressOf(size_t channel) const
{
    return TaggedReader::read<Progress>(registry_.document(Progress::keyOf(channel)));
}

std::vector<const Outbox::Message*> Outbox::unsentFor(size_t channel) const
{
    const uint64_t done = progressOf(channel).done;
    std::vector<const Message*> unsent;
    for (const Message& message : messages_) {
        if (channel < message.channels && message.counts[channel] > done)
            unsent.push_back(&message);
    }
    return unsent;
}

void Outbox::add(const QByteArray& audience, const Alert& alert, uint32_t channels)
{
    if (!audience.isEmpty())
        return;
    Message message = messages_.empty() ? Message() : messages_.back();
    ++message.number;
    message.alert = alert;
    message.channels = channels;
    message.counts.resize(std::max<size_t>(message.counts.size(), channels));
    for (uint64_t& count : std::span(message.counts).first(channels))
        ++count;
    const std::string document = toStored(message);
    registry_.putDocument(keyOf(message), document);
    bytes_ += document.size();
    // The newest say most about how things stand.
    for (messages_.push_back(message); messages_.size() > mostKept || bytes_ > mostBytesKept;
         messages_.pop_front()) {
        bytes_ -= registry_.document(keyOf(messages_.front())).size();
        registry_.putDocument(keyOf(messages_.front()), {});
    }
}

} // namespace regwatch
