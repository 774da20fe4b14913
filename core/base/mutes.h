#pragma once

#include "core/base/time.h"

#include <map>
#include <string>
#include <string_view>

namespace regwatch {

/// The branches that are kept out of alerts, each until a time.
class Mutes {
public:
    static constexpr size_t limit = 10'000;

    using Ends = std::map<std::string, Time, std::less<>>;

    bool covers(std::string_view name, Time now) const;
    /// When the first of those that run at `now` ends, or `never`.
    Time nextEnd(Time now) const;
    /// May include mutes that have run out.
    const Ends& ends() const { return ends_; }

    void add(std::string_view branch, Time end) { ends_[std::string(branch)] = end; }
    bool remove(std::string_view branch) { return ends_.erase(std::string(branch)) > 0; }
    void dropEnded(Time now);

private:
    Ends ends_;
};

} // namespace regwatch
