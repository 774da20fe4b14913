#pragma once

#include "core/alerts/change.h"
#include "core/base/text.h"

#include <array>
#include <deque>
#include <unordered_map>
#include <vector>

namespace regwatch::alerts {

/// How often a register is written, beside its TTL. All zero if that explains nothing.
struct Rhythm {
    Duration ttl{};
    Duration shortest{};
    Duration longest{};
};

/// Turns news of any number of registers into a dozen lines at most, in bounded memory.
///
/// Each line is about the narrowest branch that holds its registers. A branch that is affected throughout
/// gets one line, and so does one with more affected parts than there are lines to spare. A line's figures
/// leave out the branches below it that have lines of their own.
class BranchTally {
public:
    static constexpr size_t maxGroups = 12;

    BranchTally();

    void addChange(Kind kind, std::string_view name, const Rhythm& rhythm = {});
    /// After all the news: every register, those in the news included.
    void addMember(std::string_view name, bool knownSilent);

    QList<AlertGroup> groups() const;

private:
    static constexpr size_t maxDepth = 8;
    /// Further branches at a depth count toward their parents.
    static constexpr size_t maxBranchesAtDepth = 2048;

    /// Some registers: how many, and those that come first in the alphabet.
    struct Names {
        qint64 count = 0;
        QList<QByteArray> first;
        Rhythm rhythm; ///< if they all share a TTL that explains their flapping

        void add(std::string_view name, const Rhythm& itsRhythm);
        void add(const Names& others);
        void keepIfEarly(std::string_view name);
        void include(qint64 more, const Rhythm& theirs);
    };

    /// Its figures are of the registers that no branch below it took.
    struct Branch {
        std::string name;
        size_t parent = 0;
        size_t depth = 0;
        std::vector<size_t> children;
        std::array<Names, kindCount> news;
        Names knownSilent;
        qint64 members = 0;
    };

    size_t nearestBranch(std::string_view name) const;
    std::vector<bool> chooseBranches(Kind kind, size_t lines) const;
    QList<AlertGroup> groupsOf(Kind kind, size_t lines) const;

    std::deque<Branch> branches_; ///< the root first, and parents before their children
    std::unordered_map<std::string_view, size_t, TextHash> index_;
    std::array<size_t, maxDepth> branchesAtDepth_{};
};

} // namespace regwatch::alerts
