#include "core/service/action_runner.h"

#include "core/base/limits.h"
#include "core/base/names.h"
#include "core/service/service.h"

#include <QSet>

namespace regwatch {
namespace {

constexpr size_t actionSliceBytes = 256 * limits::KiB;
constexpr Slot slotsPerSlice = 100'000;

class ActionRunner : public std::enable_shared_from_this<ActionRunner> {
public:
    ActionRunner(Service& service, Action action, Then<qint64> then, QByteArray within)
        : service_(service), action_(std::move(action)), then_(std::move(then)), within_(std::move(within))
    {
    }

    void start()
    {
        if (action_.branch && spec_.has(ActionSpec::OnBranch))
            turnBranchIntoMutes();
        runSlice();
    }

private:
    /// The name that the command gets for one that the operator gave.
    QByteArray resolve(const QByteArray& name) const
    {
        if (spec_.has(
                ActionSpec::OnIncident)) { // one that the token may not know of is as one that is not there
            const IncidentRecord* incident = service_.incidents().table().find(name.toUInt());
            return within_.isEmpty() || (incident && incident->isWithin(view(within_))) ? name : "0";
        }
        if (action_.kind != Action::Kind::Unmute || name.isEmpty() ||
            service_.registry().mutes().ends().contains(view(name)))
            return name;
        // The tree mutes "site1.", where people type "site1". Either spelling ends the mute that there is.
        const QByteArray other = name.endsWith('.') ? name.chopped(1) : name + '.';
        return !other.isEmpty() && isInBranch(view(other), view(within_)) ? other : name;
    }

    /// A mute covers a branch by itself, future registers included. Unmuting a branch lifts all mutes in it.
    void turnBranchIntoMutes()
    {
        const QByteArray branch = *std::exchange(action_.branch, std::nullopt);
        if (action_.kind == Action::Kind::Mute) {
            action_.names.append(branch);
            return;
        }
        for (const auto& [muted, end] : service_.registry().mutes().ends()) {
            if (isInBranch(muted, view(branch)))
                action_.names.append(toBytes(muted));
        }
    }

    std::vector<std::string> nextNames()
    {
        const EntryTable& entries = service_.registry().entries();
        std::vector<std::string> names;
        size_t bytes = 0;
        const auto add = [&](std::string_view name, Slot slot) {
            names.emplace_back(name);
            // Mutes go in one command, which is refused whole if they are too many.
            if (action_.kind != Action::Kind::Mute || names.size() > Mutes::limit)
                bytes += action_.value.size() + action_.metadata.value_or("").size() + action_.note.size() +
                         (slot == noSlot ? EntryTable::entryOverhead : entries.bytesOf(slot));
        };
        for (; nextName_ < action_.names.size() && bytes < actionSliceBytes; ++nextName_) {
            const QByteArray name = resolve(action_.names.at(nextName_));
            const Slot slot = entries.find(view(name));
            add(view(name), slot);
            if (action_.branch) // so that no register is acted on twice
                namedToo_.insert(name);
        }
        const Slot stop = action_.branch ? std::min(entries.end(), nextSlot_ + slotsPerSlice) : 0;
        for (; nextSlot_ < stop && bytes < actionSliceBytes; ++nextSlot_) {
            const std::string_view name = entries[nextSlot_].name();
            if (isInBranch(name, view(*action_.branch)) &&
                entries.standing(nextSlot_, service_.registry().time()).*spec_.needs &&
                (namedToo_.isEmpty() || !namedToo_.contains(toBytes(name))))
                add(name, nextSlot_);
        }
        return names;
    }

    bool isFinished() const
    {
        return nextName_ == action_.names.size() &&
               (!action_.branch || nextSlot_ >= service_.registry().entries().end());
    }

    void runSlice()
    {
        const std::vector<std::string> names = nextNames();
        Command command = Command::onNames(action_.kind, names);
        command.by = view(action_.by);
        command.note = view(action_.note);
        for (Command::Item& item : command.items) {
            item.value = view(action_.value);
            item.metadata = action_.metadata ? view(*action_.metadata) : std::string_view();
            item.keepMetadata = action_.kind == Action::Kind::Set && !action_.metadata;
            item.ttl = action_.ttl.value_or(Duration());
            item.length = action_.length;
        }
        service_.submit(command,
                        [self = shared_from_this()](const Outcome& outcome) { self->goOn(outcome); });
    }

    void goOn(const Outcome& outcome)
    {
        count_ += outcome.count;
        if (outcome.refusal && count_ > 0) {
            then_(Error(Message::tr("stopped after %n register(s): %1", nullptr, int(count_))
                            .arg(outcome.refusal->message()),
                        outcome.refusal->kind()));
        } else if (outcome.refusal) {
            then_(*outcome.refusal);
        } else if (isFinished()) {
            then_(count_);
        } else {
            QTimer::singleShot(0, &service_, [self = shared_from_this()] { self->runSlice(); });
        }
    }

    Service& service_;
    Action action_;
    const ActionSpec& spec_ = specOf(action_.kind);
    Then<qint64> then_;
    QByteArray within_;
    QSet<QByteArray> namedToo_;
    qsizetype nextName_ = 0;
    Slot nextSlot_ = 0;
    qint64 count_ = 0;
};

} // namespace

void runAction(Service& service, const Action& action, Then<qint64> then, const QByteArray& within)
{
    const auto runner = std::make_shared<ActionRunner>(service, action, then, within);
    service.whenCurrent([runner] { runner->start(); }, std::move(then));
}

} // namespace regwatch
