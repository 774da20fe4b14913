#pragma once

#include "core/registry/entry.h"

#include <array>
#include <set>
#include <unordered_map>

namespace regwatch {

/// When to look again at each register that may come to belong to an incident. It only prompts Review
/// commands and never decides their effect, so it need not be stored, nor be the same on every server.
class Waitlist {
public:
    /// A time of `never` takes the slot off the list.
    void set(Slot slot, Time due, bool refreshed)
    {
        muted_.erase(slot);
        unmuted_.erase(slot);
        if (const auto old = due_.extract(slot)) {
            for (auto& queue : queues_)
                queue.erase({old.mapped(), slot});
        }
        if (due != never) {
            due_[slot] = due;
            queues_[refreshed].emplace(due, slot);
        }
    }
    void waitForUnmute(Slot slot)
    {
        set(slot, never, false);
        muted_.insert(slot);
    }
    /// Makes all that waited for that due, in constant time as a rule.
    void noteUnmute()
    {
        if (muted_.size() > unmuted_.size())
            muted_.swap(unmuted_);
        unmuted_.merge(muted_);
    }

    bool isDue(Slot slot, Time now) const { return due_.contains(slot) && due_.at(slot) <= now; }

    /// The first due time among the registers with, or without, a record of refreshes.
    Time next(bool refreshed) const
    {
        if (!unmuted_.empty())
            return {};
        return queues_[refreshed].empty() ? never : queues_[refreshed].begin()->first;
    }
    /// Those with a record of refreshes come first, so that no flood of other names holds them up.
    std::vector<Slot> due(Time now, size_t most) const
    {
        std::vector<Slot> found;
        const auto takeFrom = [&](const auto& queue) {
            for (auto next = queue.begin(); next != queue.end() && next->first <= now && found.size() < most;
                 ++next)
                found.push_back(next->second);
        };
        takeFrom(queues_[true]);
        takeFrom(queues_[false]);
        std::copy_n(unmuted_.begin(), std::min(unmuted_.size(), most - found.size()),
                    std::back_inserter(found));
        return found;
    }

private:
    std::unordered_map<Slot, Time> due_;
    std::array<std::set<std::pair<Time, Slot>>, 2> queues_;
    std::set<Slot> muted_;
    std::set<Slot> unmuted_;
};

} // namespace regwatch
