#include "core/history/exclusions.h"

#include <QVarLengthArray>

namespace regwatch::history {

Timeline::Timeline(QList<Period> periods)
{
    std::ranges::sort(periods, {}, &Period::from);
    for (const Period& period : std::as_const(periods)) {
        if (!periods_.isEmpty() && period.from <= periods_.last().to)
            periods_.last().to = std::max(periods_.last().to, period.to);
        else if (period.from < period.to)
            periods_ += period;
    }
    for (const Period& period : std::as_const(periods_))
        sums_.push_back(sums_.back() + (period.to - period.from));
}

Duration Timeline::before(WallTime time) const
{
    const auto next = std::ranges::upper_bound(periods_, time, {}, &Period::to);
    const Duration whole = sums_[size_t(next - periods_.begin())];
    return next != periods_.end() && next->from < time ? whole + (time - next->from) : whole;
}

Excluded::Split Excluded::split(const Period& period) const
{
    Split parts{.blind = blind->overlap(period), .muted = {}};
    const QList<Period>& mutes = muted.periods();
    for (auto mute = std::ranges::upper_bound(mutes, period.from, {}, &Period::to);
         mute != mutes.end() && mute->from < period.to; ++mute) {
        const Period shared = intersection(*mute, period);
        parts.muted += shared.to - shared.from - blind->overlap(shared);
    }
    parts.counted = period.to - period.from - parts.blind - parts.muted;
    return parts;
}

Exclusions::Exclusions(SpanTable& spans, const Period& period)
{
    branches_[""];
    spans.readMarks(period, [this](Mark::Kind kind, std::string_view branch, const Period& marked) {
        if (kind == Mark::Kind::Thinned)
            thinned_ = true;
        else
            (kind == Mark::Kind::Blind ? branches_[branch].blind : branches_[branch].muted) += marked;
    });
}

const Excluded& Exclusions::of(std::string_view name)
{
    QVarLengthArray<Marks*, 8> holding;
    branches_.forEachHolding(name, [&](std::string_view, Marks& marks) { holding.append(&marks); });
    if (const std::optional<Excluded>& known = holding.last()->all)
        return *known;

    std::shared_ptr<const Timeline> blind;
    QList<Period> muted;
    for (Marks* marks : holding) {
        if (!marks->allBlind && (!blind || !marks->blind.isEmpty()))
            marks->allBlind =
                std::make_shared<Timeline>(blind ? blind->periods() + marks->blind : marks->blind);
        blind = marks->allBlind ? marks->allBlind : blind;
        muted += marks->muted;
    }
    return holding.last()->all.emplace(blind, Timeline(muted));
}

} // namespace regwatch::history
