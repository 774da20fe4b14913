#pragma once

#include "core/service/metrics.h"

namespace regwatch {

class Service;

/// The server's figures as tokens see them that are confined to a branch: as if there were nothing else.
class BranchViews {
public:
    explicit BranchViews(Service& service) : service_(service) {}

    /// Before the service opens. Charts take some 60 KiB, so without `withCharts` they start only when
    /// the branch's figures are first asked for.
    void add(const QByteArray& branch, bool withCharts);
    QList<QByteArray> branches();

    void start();
    void stop();
    void count(const Command& command, const Outcome& outcome);
    void countRead(std::string_view nameOrBranch);
    /// To be called once a second.
    void tick();

    /// Takes nothing from `whole` but what is named here, so a new figure stays hidden until it is.
    Status confine(const Status& whole, const QByteArray& branch);
    QList<Sample> chartSamples(Span span, const QByteArray& branch);

    /// The charts of so many branches at most. They take turns from call to call.
    std::vector<Charts> charts(size_t most);
    /// Passes over those of branches to which no token is confined any more.
    void resume(const std::vector<Charts>& earlier);
    const Charts& resumed(const QByteArray& branch) const
    {
        return views_.at(view(branch)).metrics.earlier();
    }

private:
    struct View {
        Metrics metrics;
        bool hasCharts = false;
    };

    Metrics& askedFor(const QByteArray& branch);
    QList<Alert> alertsWithin(const QList<Alert>& alerts, std::string_view branch) const;

    Service& service_;
    BranchMap<View> views_;
    size_t nextCharts_ = 0;
};

} // namespace regwatch
