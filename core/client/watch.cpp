#include "core/client/watch.h"

#include "core/base/names.h"
#include "core/protocol/query.h"

namespace regwatch::client {

Watch::Watch(ConnectionMonitor& monitor, Deliver deliver)
    : monitor_(monitor), deliver_(std::move(deliver)), loop_(monitor, [this] { return nextPoll(); })
{
}

bool Watch::covers(const QString& name) const
{
    return (branch_ && (branch_->isEmpty() || isInBranch(view(name.toUtf8()), view(*branch_)))) ||
           isNamed(name);
}

std::optional<Reading> Watch::reading(const QString& name) const
{
    const auto found = present_.constFind(name);
    return found == present_.cend() ? std::nullopt : std::optional(*found);
}

void Watch::add(const QString& name)
{
    group_.insert(name);
    unanswered_.insert(name);
    askAgain();
}

void Watch::remove(const QString& name)
{
    if (!group_.remove(name))
        return;
    unanswered_.remove(name);
    if (!covers(name))
        present_.remove(name);
    if (isIdle())
        loop_.restart();
}

void Watch::followBranch(const QString& branch)
{
    branch_ = branch.toUtf8();
    present_.removeIf([this](QHash<QString, Reading>::iterator entry) { return !covers(entry.key()); });
    askAgain();
}

void Watch::absorb(Watch& other)
{
    const NameGroup group = std::exchange(other.group_, {});
    for (const QString& name : group.names())
        group_.insert(name);
    present_.insert(std::exchange(other.present_, {}));
    unanswered_.unite(std::exchange(other.unanswered_, {}));
    other.loop_.restart();
}

void Watch::askAgain()
{
    cursor_.reset();
    loop_.restart();
}

std::optional<RequestLoop::Step> Watch::nextPoll()
{
    if (isIdle())
        return std::nullopt;
    std::string query = branch_ ? "" : group_.query();
    if (branch_) {
        const auto isInside = [this](const QString& name) {
            return isInBranch(view(name.toUtf8()), view(*branch_));
        };
        if (!branch_->isEmpty() && std::ranges::all_of(group_.names(), isInside))
            appendParameter(query, "prefix", view(*branch_));
        appendParameter(query, "changes", "true");
    }
    appendParameter(query, "since", cursor_.value_or("0"));
    return RequestLoop::Step{loop_.poll("/consumer", std::move(query), cursor_ ? monitor_.pollWait : 0s),
                             [this](std::string_view body) { read(body); }};
}

void Watch::read(std::string_view body)
{
    RegistersReply reply = decodeRegisters(body);
    std::vector<Change> changes;
    changes.reserve(reply.registers.size());
    QSet<QString> absent = std::exchange(unanswered_, {});
    if (!reply.gone) {
        absent.unite({present_.keyBegin(), present_.keyEnd()});
        present_.reserve(std::ssize(reply.registers));
    }
    for (auto& [name, reading] : std::exchange(reply.registers, {})) {
        if (!covers(name))
            continue;
        absent.remove(name);
        const auto old = present_.constFind(name);
        const bool isNew = old == present_.cend();
        if (isNew || old->value != reading.value || old->metadata != reading.metadata)
            changes.push_back({name, isNew ? Change::Kind::Appeared : Change::Kind::Changed, reading});
        present_.emplace(name, std::move(reading));
    }
    for (const QString& name : reply.gone.value_or(QStringList())) {
        if (present_.contains(name))
            absent.insert(name);
    }
    for (const QString& name : std::as_const(absent)) {
        present_.remove(name);
        changes.push_back({name});
    }
    std::ranges::stable_sort(changes, std::less(), &Change::name);

    cursor_ = std::move(reply.cursor);
    // A reply may repeat every register, so polling is limited to 10 MB a second.
    loop_.delayNext(body.size() / 10'000 * 1ms);
    deliver_(changes);
}

} // namespace regwatch::client
