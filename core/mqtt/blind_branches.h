#pragma once

#include "core/service/service.h"

#include <map>

namespace regwatch::mqtt {

/// Keeps the registry's blind spots in step with the branches that cannot be heard.
class BlindBranches {
public:
    /// Each branch with since when.
    using Branches = std::map<QByteArray, Time>;

    explicit BlindBranches(Service& service) : service_(service) {}

    /// To be called at least every second with all that are blind now.
    void update(const Branches& blind);
    /// For a server that has lost the lead: its blind spots end by themselves.
    void abandon() { reported_.clear(); }

private:
    void report(const QByteArray& branch, Time since, Duration ahead);

    Service& service_;
    Branches reported_;
    Time nextReport_;
};

} // namespace regwatch::mqtt
