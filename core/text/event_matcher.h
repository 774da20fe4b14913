#pragma once

#include "core/base/event.h"
#include "core/base/names.h"
#include "core/base/text.h"
#include "core/text/text_pattern.h"

namespace regwatch {

/// The filters of an EventQuery, which the server applies to old events and the window to new ones.
class EventMatcher {
public:
    explicit EventMatcher(EventQuery query) : query_(std::move(query)), search_(query_.search) {}

    /// For an Event, or anything that has its members as views.
    bool matches(const auto& event) const
    {
        const auto text = [](const auto& bytes) { return std::string_view(bytes.data(), bytes.size()); };
        return event.time >= query_.from && event.time < query_.to &&
               (query_.types.isEmpty() || query_.types.contains(event.type)) &&
               (!query_.byOperator || isByOperator(event.type, event.cause)) &&
               (query_.name.isEmpty() || view(query_.name) == text(event.name)) &&
               isInBranch(text(event.name), view(query_.branch)) &&
               (search_.matches(text(event.name)) || search_.matches(text(event.by)) ||
                search_.matches(text(event.note)));
    }

    /// False if the server has ignored a part of the query, as an older one does.
    bool isAnsweredBy(const EventPage& page) const
    {
        return std::ranges::all_of(page.events, [this](const Event& event) {
            return matches(event) && (query_.before == 0 || event.id < query_.before);
        });
    }

private:
    static bool isByOperator(EventType type, Cause cause)
    {
        return cause == Cause::Operator ||
               (cause == Cause::None && type != EventType::Created && type != EventType::Withdrawn);
    }

    EventQuery query_;
    TextPattern search_;
};

} // namespace regwatch
