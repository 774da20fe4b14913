#include "core/store/sqlite/command_queue.h"

#include "core/registry/stored_command.h"
#include "core/service/service.h"

namespace regwatch {
namespace {

/// Calls `visit` for each view of a command or an item.
template <typename T>
void visitTexts(T& object, const auto& visit)
{
    const auto field = [&]<typename Member>(int, Member& member) {
        if constexpr (std::is_same_v<Member, std::string_view>) {
            visit(member);
        } else if constexpr (std::is_same_v<Member, std::vector<Command::Item>>) {
            for (Command::Item& item : member)
                visitTexts(item, visit);
        }
    };
    Stored<T>::fields(field, object);
}

/// Points the command's views at copies, and returns those.
std::unique_ptr<char[]> copyTexts(Command& command)
{
    size_t size = 0;
    visitTexts(command, [&](std::string_view text) { size += text.size(); });
    auto texts = std::make_unique_for_overwrite<char[]>(size);
    char* end = texts.get();
    visitTexts(command, [&](std::string_view& text) {
        const char* const start = std::exchange(end, std::ranges::copy(text, end).out);
        text = {start, text.size()};
    });
    return texts;
}

/// These come again within a second, for as long as the server runs or its trouble lasts.
bool onlyTellsTime(const Command& command)
{
    return (command.is(Command::Kind::Review) && command.items.empty()) ||
           command.is(Command::Kind::ReportBlindSpot) ||
           (command.is(Command::Kind::ReportTrouble) && !isBlind(command.trouble));
}

} // namespace

CommandQueue::CommandQueue(Service& service, CommandLog& log) : service_(service), log_(log)
{
    connect(&log, &CommandLog::progressed, this, &CommandQueue::advance);
}

void CommandQueue::submit(const Command& command, Continuation then)
{
    Queued queued{command, {}, service_.now(), std::move(then)};
    queued.texts = copyTexts(queued.command);
    queue_.push_back(std::move(queued));
    log_.append(command, queue_.back().at, onlyTellsTime(command));
}

void CommandQueue::drain(WhenReady done)
{
    drained_ = std::move(done);
    log_.syncNow();
    advance();
}

void CommandQueue::advance()
{
    for (const uint64_t released = log_.released(); applied_ < released;) {
        Queued next = std::move(queue_.front());
        queue_.pop_front();
        apply(std::move(next));
    }
    while (!actions_.empty() && (actions_.front().end <= log_.synced() || log_.failure())) {
        Unsynced action = std::move(actions_.front());
        actions_.pop_front();
        if (action.end > log_.synced()) {
            action.outcome.refusal = Error(Message::tr("it has taken effect, but a restart would undo it: %1")
                                               .arg(log_.failure()->message()),
                                           Error::Kind::Unavailable);
        }
        action.queued.then(action.outcome);
    }
    if (drained_ && queue_.empty() && (log_.synced() == applied_ || log_.failure()))
        std::exchange(drained_, {})(log_.failure());
}

void CommandQueue::apply(Queued queued)
{
    ++applied_;
    const bool isAction = std::holds_alternative<Action::Kind>(queued.command.type);
    std::optional<Outcome> unsynced;
    const auto error = errorOf([&] {
        service_.apply(queued.command, queued.at, [&](const Outcome& outcome) {
            if (queued.then && isAction && !outcome.refusal)
                unsynced = outcome;
            else if (queued.then)
                std::exchange(queued.then, {})(outcome);
        });
    });
    if (error) { // a replay might not end the same way, so only a checkpoint can be trusted now
        log_.fail(*error);
        if (queued.then)
            queued.then({error});
    } else if (unsynced) {
        actions_.push_back({applied_, std::move(queued), std::move(*unsynced)});
        log_.syncNow();
    }
}

} // namespace regwatch
