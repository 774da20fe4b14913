#include "core/service/branch_views.h"

#include "core/service/service.h"

#include <numeric>

namespace regwatch {
namespace {

/// A mute on a wider branch shows as one on this.
QList<Mute> mutesWithin(const QList<Mute>& mutes, const QByteArray& branch)
{
    QList<Mute> within;
    Duration whole{};
    for (const Mute& mute : mutes) {
        if (isInBranch(view(branch), view(mute.branch)))
            whole = std::max(whole, mute.remaining);
        else if (isInBranch(view(mute.branch), view(branch)))
            within.append(mute);
    }
    if (whole > 0s)
        within.prepend({branch, whole});
    return within;
}

} // namespace

void BranchViews::add(const QByteArray& branch, bool withCharts)
{
    views_[view(branch)].hasCharts |= withCharts;
    service_.refusals().follow(view(branch));
}

QList<QByteArray> BranchViews::branches()
{
    QList<QByteArray> all;
    for (const auto& [branch, figures] : views_)
        all.append(toBytes(branch));
    return all;
}

void BranchViews::start()
{
    for (auto& [branch, figures] : views_)
        figures.metrics.start(service_.now(), service_.registry().followed(branch).counts);
}

void BranchViews::stop()
{
    for (auto& [branch, figures] : views_)
        figures.metrics.stop(service_.now(), service_.registry().followed(branch).counts);
}

void BranchViews::count(const Command& command, const Outcome& outcome)
{
    if (views_.empty())
        return;
    for (const Event& event : outcome.events)
        views_.forEachHolding(view(event.name), [&](auto, View& figures) { figures.metrics.count(event); });
    if (!command.is(Command::Kind::Write) || outcome.refusal)
        return;
    for (const Command::Item& item : command.items)
        views_.forEachHolding(item.name, [](auto, View& figures) { figures.metrics.countUpdate(); });
}

void BranchViews::countRead(std::string_view nameOrBranch)
{
    views_.forEachHolding(nameOrBranch, [](auto, View& figures) { figures.metrics.countReads(1); });
}

void BranchViews::tick()
{
    const Moment now = service_.now();
    for (auto& [branch, figures] : views_) {
        if (figures.hasCharts)
            figures.metrics.tick(now, service_.registry().followed(branch).counts);
    }
}

Metrics& BranchViews::askedFor(const QByteArray& branch)
{
    View& figures = views_[view(branch)];
    figures.hasCharts = true;
    return figures.metrics;
}

QList<Sample> BranchViews::chartSamples(Span span, const QByteArray& branch)
{
    return askedFor(branch).samples(span);
}

std::vector<Charts> BranchViews::charts(size_t most)
{
    QList<QByteArray> charted = branches();
    charted.removeIf([this](const QByteArray& branch) { return !views_.at(view(branch)).hasCharts; });
    std::vector<Charts> some(std::min(most, size_t(charted.size())));
    for (Charts& charts : some) {
        const QByteArray& branch = charted.at(qsizetype(nextCharts_++ % size_t(charted.size())));
        charts = askedFor(branch).charts();
        charts.branch = branch;
    }
    return some;
}

void BranchViews::resume(const std::vector<Charts>& earlier)
{
    const QList<QByteArray> known = branches();
    for (const Charts& charts : earlier) {
        if (known.contains(charts.branch))
            askedFor(charts.branch).resume(charts);
    }
}

Status BranchViews::confine(const Status& whole, const QByteArray& branch)
{
    const Registry::Branch& followed = service_.registry().followed(view(branch));
    Status status{.branch = branch, .grace = whole.grace};
    askedFor(branch).describe(status, service_.now(), followed.counts);
    status.storedBytes = followed.bytes;
    status.refusedByStatus = service_.refusals().countsByStatus(view(branch));
    status.refused = std::reduce(status.refusedByStatus.cbegin(), status.refusedByStatus.cend());
    std::tie(status.incidents, status.unacknowledged) =
        service_.incidents().table().openAndUnacknowledgedWithin(view(branch));
    status.incidentsRevision = whole.incidentsRevision;
    status.writeLag = whole.writeLag;
    status.storeProblem = whole.storeProblem; // /healthz tells anybody
    status.mutes = mutesWithin(whole.mutes, branch);
    status.alerts.recent = alertsWithin(whole.alerts.recent, view(branch));
    return status;
}

QList<Alert> BranchViews::alertsWithin(const QList<Alert>& alerts, std::string_view branch) const
{
    QList<Alert> within;
    for (const Alert& alert : alerts) {
        Alert shown{alert.id, alert.time, alert.afterRestart};
        for (const AlertGroup& group : alert.groups) {
            const IncidentRecord* incident = service_.incidents().table().find(group.incident);
            if (incident && incident->isWithin(branch))
                incident->confine(shown.groups.emplaceBack(group), branch);
        }
        if (!shown.groups.isEmpty())
            within.append(shown);
    }
    return within;
}

} // namespace regwatch
