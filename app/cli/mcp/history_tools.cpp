#include "app/cli/mcp/tool.h"
#include "core/protocol/history.h"
#include "core/protocol/incidents.h"
#include "core/protocol/paging.h"

namespace regwatch::mcp {
namespace {

/// Zero without a cursor.
qint64 cursorNumber(const QByteArray& text, qint64 largest = std::numeric_limits<int>::max())
{
    bool isNumber = false;
    const qint64 number = text.toLongLong(&isNumber);
    if (!text.isEmpty() && (!isNumber || number < 0 || number > largest))
        throw staleCursor();
    return number;
}

/// Halves the list, which is a part of what `encode` writes, until that fits a page. Says whether it had to.
template <typename Entry>
bool shortenToFit(QList<Entry>& entries, const std::function<std::string()>& encode)
{
    const qsizetype before = entries.size();
    while (entries.size() > 1 && encode().size() > pageBytes)
        entries.resize(entries.size() / 2);
    return entries.size() < before;
}

void listIncidents(ToolCall& call)
{
    IncidentQuery query = parseIncidentQuery(call.arguments, wallNow());
    if (call.argument("state").isEmpty() && !(call.argument("from") + call.argument("to")).isEmpty())
        query.state = IncidentQuery::State::All;
    query.before = IncidentId(cursorNumber(call.argument("cursor"), std::numeric_limits<IncidentId>::max()));
    query.limit = pageEntries;
    call.source.fetchIncidents(query, &call, call.then<IncidentPage>([&call](IncidentPage page) {
        const auto encode = [&] { return encodeIncidentPage(page); };
        const bool more = std::exchange(page.more, false) && !page.incidents.isEmpty();
        const bool shortened = shortenToFit(page.incidents, encode);
        call.answer(withCursor(encode(), more || shortened ? QByteArray::number(page.incidents.last().id)
                                                           : QByteArray()));
    }));
}

/// Keeps the latest few of those that had begun by the end of the page.
template <typename Span>
void keepLatest(QList<Span>& spans, RegisterHistory& page)
{
    constexpr qsizetype most = 25;
    spans.removeIf([&](const Span& span) { return span.from > page.period.to; });
    page.cut = page.cut || spans.size() > most;
    spans = spans.last(std::min(spans.size(), most));
}

/// Samples may share their time, so the cursor is a time and how many samples from then on were told already.
std::string pageOfHistory(RegisterHistory history, WallTime start, qsizetype told)
{
    const auto isAt = [](WallTime time) {
        return [time](const ValueSample& one) { return one.time == time; };
    };
    const QList<ValueSample> all = history.samples;
    told = std::min<qsizetype>(told, std::ranges::count_if(all, isAt(start)));
    qsizetype end = told;
    history.samples.clear();
    for (size_t bytes = 0; end < all.size() && bytes < pageBytes / 2; ++end) {
        constexpr size_t bytesBesideValue = 45;
        history.samples.append({all[end].time, abridged(all[end].value), all[end].held});
        bytes += bytesBesideValue + size_t(history.samples.last().value.size());
    }
    history.before.value = abridged(history.before.value);
    if (start != WallTime()) // the page before has told what led up to this one
        history.before = {};
    history.fields = history.fields.mid(0, pageEntries);

    const WallTime next = end < all.size() ? all[end].time : history.next;
    history.next = {};
    QByteArray cursor;
    if (next != WallTime()) {
        history.period.to = next;
        cursor = QByteArray::number(qint64(next.time_since_epoch().count())) + '-' +
                 QByteArray::number(qint64(std::ranges::count_if(all.first(end), isAt(next))));
    }
    keepLatest(history.outages, history);
    for (QList<Period>* periods : {&history.held, &history.blindSpots, &history.mutes})
        keepLatest(*periods, history);
    return withCursor(encodeRegisterHistory(history), cursor);
}

void getRegisterHistory(ToolCall& call)
{
    HistoryQuery query = parseHistoryQuery(call.arguments, wallNow());
    const QByteArrayList cursor = call.argument("cursor").split('-');
    const WallTime start{Duration(cursorNumber(cursor[0], Duration(limits::longestDuration).count()))};
    const qsizetype told = cursorNumber(cursor.value(1));
    if (start != WallTime())
        query.period.from = start;
    call.source.fetchRegisterHistory(query, &call,
                                     call.then<RegisterHistory>([=, &call](const RegisterHistory& history) {
                                         call.answer(pageOfHistory(history, start, told));
                                     }));
}

void getBranchAvailability(ToolCall& call)
{
    const AvailabilityQuery query{.branch = parsePrefix(call.arguments),
                                  .period = parsePeriod(call.arguments, wallNow()),
                                  .limit = pageEntries,
                                  .offset = int(cursorNumber(call.argument("cursor")))};
    call.source.fetchAvailability(query, &call, call.then<Availability>([&call, query](Availability page) {
        const auto encode = [&] { return encodeAvailability(page); };
        const bool more = std::exchange(page.more, false);
        const bool shortened = shortenToFit(page.children, encode);
        call.answer(withCursor(encode(), more || shortened
                                             ? QByteArray::number(query.offset + page.children.size())
                                             : QByteArray()));
    }));
}

} // namespace

std::vector<Tool> historyTools()
{
    constexpr Tool::Parameter from{
        "from", "string", "The start: RFC 3339, a date, or a time ago such as 7d. Default: the oldest kept."};
    constexpr Tool::Parameter to{"to", "string", "The end, written the same way. Default: now."};
    return {
        {"list_incidents",
         "List what is wrong, or was, newest first: silent or flapping registers, broken rules, failed jobs, "
         "expected registers that never came, and the server's own trouble.",
         {prefixParameter,
          {"state", "string", "open, closed or all. Default: open, or all if a time is given."},
          from,
          to,
          cursorParameter},
         listIncidents},
        {"get_history",
         "Get a register's past values, oldest first, and its outages.",
         {nameParameter,
          from,
          to,
          {"points", "integer",
           "Reduce the values to about so many, keeping peaks. 200 fit one answer. Default: all."},
          {"field", "string", "Only this numeric field of the values, such as motor.temp."},
          cursorParameter},
         getRegisterHistory},
        {"get_availability",
         "Get the share of time without an outage, for a branch and for each of its children, worst first.",
         {prefixParameter, from, to, cursorParameter},
         getBranchAvailability}};
}

} // namespace regwatch::mcp
