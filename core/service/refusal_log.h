#pragma once

#include "core/base/branch_map.h"
#include "core/base/refusal.h"

#include <QMap>
#include <QTimer>

#include <deque>
#include <map>
#include <span>

namespace regwatch {

class Service;

/// Counts, logs and lists the requests that this server has refused, and tells the registry of refused
/// writes. Where a `branch` is asked for, it is that of the reader's token.
class RefusalLog {
public:
    static constexpr size_t mostKept = 1000;
    /// Of those with the same sender, status and register, so that one device cannot push out all others.
    static constexpr int mostKeptAlike = 10;

    explicit RefusalLog(Service& service);

    void follow(std::string_view branch) { counts_[branch]; }
    /// `senderBranch` is that of its token, and `names` are the registers that it names.
    void add(Refusal refusal, const QByteArray& senderBranch, std::span<const std::string> names);
    /// Has the registry note, soon, that a write was refused, on those of these registers that it watches.
    void noteOn(std::span<const std::string> names, const Refusal& refusal, const QByteArray& senderBranch);

    /// Newest first.
    QList<Refusal> list(std::string_view branch = {}) const;
    const QMap<int, qint64>& countsByStatus(std::string_view branch = {}) const { return counts_.at(branch); }

private:
    struct Kept {
        Refusal refusal;
        QByteArray senderBranch;
        QByteArray extent; ///< the smallest branch that holds its registers, or else the sender's
        size_t likeness = 0;
        Time logged; ///< when one like it last was

        bool isWithin(std::string_view branch) const;
    };

    void submitNotes();

    Service& service_;
    std::deque<Kept> kept_;
    BranchMap<QMap<int, qint64>> counts_;
    std::map<std::string, std::pair<QByteArray, Time>> unsentNotes_; ///< why and when, by register
    QTimer noteTimer_;
};

} // namespace regwatch
