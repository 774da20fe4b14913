#pragma once

#include <algorithm>
#include <string_view>

namespace regwatch {

/// Throws an Error that names the cause unless this can be a register's name.
void checkName(std::string_view name);

/// Whether `name` is `branch` or lies below it. A branch ends at a dot: "site3" holds "site3.gw7" but not
/// "site30". "site3." holds only what is below "site3", and the empty branch holds everything.
inline bool isInBranch(std::string_view name, std::string_view branch)
{
    return name.starts_with(branch) && (branch.empty() || branch.back() == '.' ||
                                        name.size() == branch.size() || name[branch.size()] == '.');
}

/// Calls `visit` with each branch that holds the name, or the branch, and is at most `longest` bytes long.
void forEachBranchOf(std::string_view name, size_t longest, auto visit)
{
    visit(std::string_view());
    for (size_t length = 1; length <= std::min(name.size(), longest); ++length) {
        if (length == name.size() || name[length] == '.' || name[length - 1] == '.')
            visit(name.substr(0, length));
    }
}

/// The smallest branch that holds both, each of which is a name or a branch.
inline std::string_view smallestBranchOf(std::string_view one, std::string_view other)
{
    if (isInBranch(one, other))
        return other;
    if (isInBranch(other, one))
        return one;
    const std::string_view shared(one.begin(), std::ranges::mismatch(one, other).in1);
    return shared.substr(0, shared.rfind('.') + 1);
}

/// The name up to its last dot; empty if it has none.
inline std::string_view parentBranch(std::string_view name)
{
    const size_t dot = name.rfind('.');
    return name.substr(0, dot == std::string_view::npos ? 0 : dot);
}

/// The first two parts of a name, less its last part: as a rule, a site and a gateway.
inline std::string_view topBranch(std::string_view name)
{
    const std::string_view branch = parentBranch(name);
    const size_t dot = branch.find('.');
    return dot == std::string_view::npos ? branch : branch.substr(0, branch.find('.', dot + 1));
}

} // namespace regwatch
