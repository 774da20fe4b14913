// Stored data must keep opening: add fields only at the end of a note, where this release ignores them.

#include "core/alerts/alert_queue.h"

#include "core/base/bytes.h"
#include "core/base/text.h"

#include <algorithm>

namespace regwatch::alerts {
namespace {

constexpr std::string_view recordPrefix = "alert/";
constexpr std::string_view deliveryKey = "alert-delivery";

std::string keyOf(const AlertQueue::Record& record)
{
    return std::string(recordPrefix) + record.alert.id.toStdString();
}

void writeNames(ByteWriter& out, const QList<QByteArray>& names)
{
    out.number(names.size());
    for (const QByteArray& name : names)
        out.text(view(name));
}

QList<QByteArray> readNames(ByteReader& in)
{
    QList<QByteArray> names;
    for (uint64_t left = in.number(); left > 0; --left)
        names.append(toBytes(in.text()));
    return names;
}

std::string encodeRecord(const AlertQueue::Record& record)
{
    std::string note;
    ByteWriter out(note);
    out.number(record.number);
    out.number(record.unsent);
    out.time(record.alert.time);
    out.number(record.alert.afterRestart);
    out.number(record.alert.groups.size());
    for (const AlertGroup& group : record.alert.groups) {
        out.number(uint64_t(group.kind));
        out.text(view(group.branch));
        out.number(group.count);
        out.number(group.total);
        writeNames(out, group.names);
        out.number(group.stillSilent);
        writeNames(out, group.stillSilentNames);
        out.duration(group.ttl);
        out.duration(group.shortestInterval);
        out.duration(group.longestInterval);
    }
    return note;
}

AlertQueue::Record decodeRecord(std::string_view id, ByteReader& in)
{
    AlertQueue::Record record{in.number()};
    record.unsent = in.number() != 0;
    record.alert = {toBytes(id), in.wallTime(), in.number() != 0};
    for (uint64_t left = in.number(); left > 0; --left) {
        record.alert.groups.append({in.choice(AlertGroup::Kind::SettledDead), toBytes(in.text()),
                                    qint64(in.number()), qint64(in.number()), readNames(in),
                                    qint64(in.number()), readNames(in), in.duration(), in.duration(),
                                    in.duration()});
    }
    return record;
}

auto findRecord(auto& records, const QByteArray& id)
{
    return std::ranges::find_if(records,
                                [&](const AlertQueue::Record& record) { return record.alert.id == id; });
}

void forgetOld(std::deque<AlertQueue::Record>& records)
{
    if (records.size() <= AlertQueue::maxRecent)
        return;
    const auto recent = records.end() - AlertQueue::maxRecent;
    records.erase(std::remove_if(records.begin(), recent,
                                 [](const AlertQueue::Record& record) { return !record.unsent; }),
                  recent);
}

} // namespace

AlertQueue AlertQueue::read(const AlertState::Notes& notes)
{
    AlertQueue queue;
    for (const auto& [key, note] : notes) {
        try {
            ByteReader in(note);
            if (key.starts_with(recordPrefix)) {
                queue.records.push_back(decodeRecord(std::string_view(key).substr(recordPrefix.size()), in));
            } else if (key == deliveryKey) {
                queue.lost = qint64(in.number());
                queue.problem = toString(in.text());
            }
        } catch (const Error&) {
            continue;
        }
    }
    std::ranges::stable_sort(queue.records, {}, &Record::number);
    return queue;
}

AlertState::Notes AlertQueue::changesFrom(const AlertQueue& before) const
{
    AlertState::Notes changes;
    for (const Record& record : before.records) {
        if (findRecord(records, record.alert.id) == records.end())
            changes[keyOf(record)] = {};
    }
    for (const Record& record : records) {
        const auto old = findRecord(before.records, record.alert.id);
        if (old == before.records.end() || old->unsent != record.unsent)
            changes[keyOf(record)] = encodeRecord(record);
    }
    if (lost != before.lost || problem != before.problem) {
        ByteWriter out(changes[std::string(deliveryKey)]);
        out.number(lost);
        out.text(view(problem.toUtf8()));
    }
    return changes;
}

QList<Alert> AlertQueue::add(const Alert& alert, bool unsent)
{
    if (findRecord(records, alert.id) != records.end())
        return {};
    records.push_back({records.empty() ? 1 : records.back().number + 1, alert, unsent});

    // The newest say most about how things stand.
    QList<Alert> givenUp;
    size_t count = 0;
    size_t bytes = 0;
    for (auto record = records.rbegin(); record != records.rend(); ++record) {
        if (!record->unsent)
            continue;
        bytes += encodeRecord(*record).size();
        if (++count > maxUnsent || bytes > maxUnsentBytes) {
            record->unsent = false;
            givenUp.prepend(record->alert);
        }
    }
    lost += givenUp.size();
    forgetOld(records);
    return givenUp;
}

void AlertQueue::markSent(const QByteArray& id)
{
    if (const auto record = findRecord(records, id); record != records.end())
        record->unsent = false;
    forgetOld(records);
}

void AlertQueue::giveUp(const QByteArray& id)
{
    if (const auto record = findRecord(records, id); record != records.end() && record->unsent)
        ++lost;
    markSent(id);
}

const Alert* AlertQueue::nextUnsent() const
{
    const auto record = std::ranges::find_if(records, &Record::unsent);
    return record == records.end() ? nullptr : &record->alert;
}

qint64 AlertQueue::unsentCount() const
{
    return std::ranges::count_if(records, &Record::unsent);
}

QList<Alert> AlertQueue::recent() const
{
    QList<Alert> alerts;
    for (size_t index = records.size() - std::min(records.size(), maxRecent); index < records.size(); ++index)
        alerts.append(records[index].alert);
    return alerts;
}

} // namespace regwatch::alerts
