#include "core/history/outages.h"

#include "core/base/limits.h"
#include "core/history/exclusions.h"

namespace regwatch::history {

void addOutages(SpanTable& spans, std::string_view name, const Period& known, RegisterHistory& history)
{
    const Period period = intersection(history.period, known);
    Period reach = period;
    QList<Period> watched;
    spans.read(name, known, known.to, [&](const RegisterSpan& span) {
        if (span.name == name && span.kind == RegisterSpan::Kind::Watched)
            watched += span.period;
        if (span.name != name || span.kind == RegisterSpan::Kind::Watched || span.period.to < period.from ||
            span.period.from > period.to)
            return;
        history.outages +=
            {span.period.from, span.period.to, span.ongoing, span.kind == RegisterSpan::Kind::Excused};
        reach = {std::min(reach.from, span.period.from), std::max(reach.to, span.period.to)};
    });
    std::ranges::sort(history.outages, {}, &Outage::from);
    std::ranges::sort(watched, {}, &Period::from);
    for (qsizetype index = 0; index < watched.size(); ++index)
        history.gaps += {watched[index].to, watched.value(index + 1, {known.to}).from};

    Exclusions exclusions(spans, reach);
    const Excluded& excluded = exclusions.of(name);
    for (Outage& outage : history.outages) {
        const Excluded::Split parts = excluded.split({outage.from, outage.to});
        outage.muted = parts.counted == 0s && parts.muted > 0s;
        outage.blind = outage.blind || (parts.counted == 0s && parts.blind > 0s && !outage.muted);
    }
    const auto within = [&](QList<Period> periods) {
        for (Period& each : periods)
            each = intersection(each, period);
        return Timeline(periods).periods();
    };
    history.held = within(history.held);
    history.gaps = within(history.gaps);
    history.blindSpots = within(excluded.blind->periods());
    history.mutes = within(excluded.muted.periods());
    history.thinned = Exclusions(spans, period).isThinned();

    const auto keepLatest = [&](auto& list) {
        history.cut = history.cut || list.size() > limits::largestPageSize;
        list = list.last(std::min<qsizetype>(list.size(), limits::largestPageSize));
    };
    keepLatest(history.outages);
    for (QList<Period>* list : {&history.held, &history.gaps, &history.blindSpots, &history.mutes})
        keepLatest(*list);
}

} // namespace regwatch::history
