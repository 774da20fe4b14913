#include "core/incidents/format1_alerts.h"

#include "core/base/bytes.h"
#include "core/base/text.h"

namespace regwatch {

namespace {

QList<QByteArray> readNames(ByteReader& in)
{
    QList<QByteArray> names;
    for (uint64_t left = in.number(); left > 0; --left)
        names.append(toBytes(in.text()));
    return names;
}

} // namespace

void adoptFormat1Alerts(Registry& registry, Outbox& outbox)
{
    constexpr std::string_view alertPrefix = "alert/";
    constexpr std::string_view deliveryKey = "alert-delivery";
    std::map<uint64_t, std::pair<Alert, bool>> alerts; // in their order, each with whether it is unsent
    for (const auto& [id, note] : registry.documents(alertPrefix)) {
        ByteReader in(note);
        auto& [alert, unsent] = alerts[in.number()];
        unsent = in.number() != 0;
        alert = {toBytes(id), in.wallTime(), in.number() != 0};
        for (uint64_t left = in.number(); left > 0; --left) {
            alert.groups.append({AlertGroup::Kind(in.number()), toBytes(in.text()), qint64(in.number()),
                                 qint64(in.number()), readNames(in), qint64(in.number()), readNames(in),
                                 in.duration(), in.duration(), in.duration()});
        }
    }
    for (const auto& [number, old] : alerts) {
        registry.putDocument(std::string(alertPrefix).append(view(old.first.id)), {});
        outbox.enqueue({}, old.first);
        if (old.second)
            outbox.enqueue(Outbox::webhookName(0), old.first);
    }
    if (ByteReader in(registry.document(deliveryKey)); !in.atEnd()) {
        registry.putDocument(Outbox::Progress::keyOf(Outbox::webhookName(0)),
                             Outbox::Progress{0, qint64(in.number()), toBytes(in.text())}.encode());
        registry.putDocument(deliveryKey, {});
    }
}

} // namespace regwatch
