#pragma once

#include "core/base/time.h"

#include <map>
#include <set>
#include <string>
#include <string_view>

namespace regwatch {

/// The branches that are kept out of alerts, each until a time.
class Mutes {
public:
    static constexpr size_t limit = 10'000;
    using Ends = std::map<std::string, Time, std::less<>>;

    bool covers(std::string_view name, Time now) const;
    /// May include mutes that have run out.
    const Ends& ends() const { return ends_; }
    /// The end of the one that ends first, or `never`; and its branch.
    Time firstEnd() const { return byEnd_.empty() ? never : byEnd_.begin()->first; }
    const std::string& firstToEnd() const { return byEnd_.begin()->second; }

    void add(std::string_view branch, Time end);
    void remove(std::string_view branch);

private:
    Ends ends_;
    std::set<std::pair<Time, std::string>> byEnd_;
};

} // namespace regwatch
