#pragma once

#include "core/base/names.h"
#include "core/base/text.h"

#include <string>
#include <unordered_map>

namespace regwatch {

/// Something for each of some branches, which may lie within each other.
template <typename T>
class BranchMap {
public:
    T& operator[](std::string_view branch)
    {
        longest_ = std::max(longest_, branch.size());
        return values_[std::string(branch)];
    }
    const T& at(std::string_view branch) const { return values_.at(std::string(branch)); }

    bool empty() const { return values_.empty(); }
    auto begin() { return values_.begin(); }
    auto end() { return values_.end(); }

    /// Calls `visit(branch, T&)` for each branch that holds the name.
    void forEachHolding(std::string_view name, auto visit)
    {
        if (empty())
            return;
        forEachBranchOf(name, longest_, [&](std::string_view branch) {
            if (const auto found = values_.find(branch); found != values_.end())
                visit(branch, found->second);
        });
    }

private:
    std::unordered_map<std::string, T, TextHash, std::equal_to<>> values_;
    size_t longest_ = 0;
};

} // namespace regwatch
