#include "core/history/removals.h"

#include "core/base/limits.h"
#include "core/service/event_reader.h"
#include "core/service/service.h"

namespace regwatch::history {

void readRemovals(Service& service, EventId after, Then<std::vector<std::string>> then,
                  std::vector<std::string> found)
{
    if (after == 0 || after >= service.events().last())
        return then(std::move(found));
    readEvents(service,
               {.since = QByteArray::number(qulonglong(after)),
                .types = {EventType::Removed},
                .limit = limits::largestPageSize},
               [&service, after, then = std::move(then),
                found = std::move(found)](const Result<EventPage>& page) mutable {
                   if (!page) // damaged events stay so, and must not hold the history up for ever
                       return page.error().kind() == Error::Kind::Damaged ? then(found) : then(page.error());
                   for (const Event& event : page->events) {
                       if (event.cause == Cause::Operator)
                           found.push_back(event.name.toStdString());
                   }
                   readRemovals(service, std::max<EventId>(after + 1, page->cursor.toULongLong()), then,
                                std::move(found));
               });
}

} // namespace regwatch::history
