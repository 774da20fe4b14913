#include "core/service/row_reader.h"

#include "core/base/limits.h"
#include "core/base/names.h"
#include "core/service/service.h"

namespace regwatch {
namespace {

constexpr size_t rowPageBytes = 4 * limits::MiB;
constexpr int slotsPerPage = 100'000; // looked at, even if few of them are in the branch

/// Its TTL has run out, and the sweep is about to get to it.
bool isOverdue(const Entry& entry, Time now)
{
    return entry.state == State::Active && !entry.isLiveAt(now);
}

bool isMissingAt(const Entry& entry, Time now)
{
    return entry.missing || (isOverdue(entry, now) && !entry.sliding && !entry.expected);
}

/// A reader goes over the slots in passes. Each pass sends what was touched since the one before it began,
/// so a change to a slot already passed is in the next. The server remembers nothing of a reader.
struct RowCursor {
    Revision since = 0; ///< zero during the snapshot
    Revision passBegan = 0;
    Slot next = 0;

    static RowCursor parse(const QByteArray& text)
    {
        const QList<QByteArray> parts = text.split('-');
        return parts.size() == 3
                   ? RowCursor{parts[0].toULongLong(), parts[1].toULongLong(), parts[2].toUInt()}
                   : RowCursor{};
    }

    QByteArray toText() const
    {
        return QByteArray::number(qulonglong(since)) + '-' + QByteArray::number(qulonglong(passBegan)) + '-' +
               QByteArray::number(next);
    }

    bool isValidFor(const Registry& registry) const
    {
        const auto covers = [&](Revision revision) {
            return registry.revisions().knows(revision) && revision >= registry.restoredRevision();
        };
        return covers(passBegan) && (since == 0 || covers(since));
    }
};

class RowReader : public LongPoll {
public:
    RowReader(Service& service, RowQuery query, Then<RowPage> then)
        : LongPoll(service.waiters(Service::Topic::Rows), {}, query.wait), service_(service),
          query_(std::move(query)), cursor_(RowCursor::parse(query_.since)), then_(std::move(then))
    {
    }

    void attempt() override
    {
        const Registry& registry = service_.registry();
        RowPage page;
        page.reset = !cursor_.isValidFor(registry);
        if (page.reset)
            cursor_ = {};
        if (cursor_.next == 0)
            cursor_.passBegan = registry.revisions().current();
        const bool inSnapshot = cursor_.since == 0;
        const bool wholePass = cursor_.next == 0;

        fill(page);
        page.more = cursor_.next < registry.entries().end();
        if (!page.more)
            cursor_ = {cursor_.passBegan, cursor_.passBegan, 0};
        if (wholePass && !inSnapshot && !page.more && page.rows.isEmpty() && page.gone.isEmpty() &&
            !isOver()) {
            wait();
            return;
        }
        page.cursor = cursor_.toText();
        then_(std::move(page));
    }

private:
    void fill(RowPage& page)
    {
        const EntryTable& entries = service_.registry().entries();
        const Time now = service_.now().time;
        size_t bytes = 0;
        Slot& slot = cursor_.next;
        slot = entries.nextTouched(slot, cursor_.since);
        for (int looked = 0; slot < entries.end() && looked < slotsPerPage; ++looked) {
            if (page.rows.size() + page.gone.size() >= query_.limit || bytes >= rowPageBytes)
                return;
            const Entry& entry = entries[slot];
            const bool isInScope = entry.isListed() && isInBranch(entry.name(), view(query_.branch));
            if (isInScope && (!query_.onlyMissing || isMissingAt(entry, now))) {
                const Row& row = page.rows.emplaceBack(makeRow(entries, slot, now));
                bytes += entries.bytesOf(slot) + row.request.size() + row.held.size();
            } else if (cursor_.since != 0 && (isInScope || mayHaveLeft(slot))) {
                page.gone.append(slot);
            }
            slot = entries.nextTouched(slot + 1, cursor_.since);
        }
    }

    /// Whether a register of the branch may have had this slot at the cursor. A confined reader gets the
    /// exact answer, since a guess would show it how the other branches come and go.
    bool mayHaveLeft(Slot slot) const
    {
        const Registry& registry = service_.registry();
        const Entry& entry = registry.entries()[slot];
        if (query_.within.isEmpty())
            return !entry.isListed() || entry.expected || entry.shown > cursor_.since;
        const auto& departures = registry.followed(view(query_.within)).departures;
        const auto departure = departures.find(slot);
        return departure != departures.end() && departure->second > cursor_.since;
    }

    Service& service_;
    RowQuery query_;
    RowCursor cursor_;
    Then<RowPage> then_;
};

} // namespace

Row makeRow(const EntryTable& entries, Slot slot, Time now)
{
    const Entry& entry = entries[slot];
    const Extras& extras = entries.extras(slot);
    Row row{slot,          entry.state,    entry.cause,    entry.sliding,
            entry.missing, entry.flapping, entry.expected, entry.incident};
    if (isOverdue(entry, now)) {
        row.state = State::Expired;
        row.cause = Cause::Ttl;
        row.missing = isMissingAt(entry, now);
    }
    row.name = toBytes(entry.name());
    row.value = toBytes(entry.value());
    row.metadata = entries.metadata(entry);
    row.request = toBytes(extras.request);
    if (!extras.held.empty() && now < extras.holdEnds) {
        row.held = toBytes(extras.held);
        row.holdRemaining = extras.holdEnds - now;
    }
    row.hasOperatorsValue = entry.hasOperatorsValue;
    row.refusal = extras.refusal;
    row.sinceRefusal = extras.refusal.isEmpty() ? Duration() : now - extras.refused;
    row.ttl = entry.ttl;
    row.remaining = entry.deadline - now;
    row.sinceCreated = now - entry.created;
    row.sinceUpdate = now - entry.updated;
    row.shortestInterval = entry.intervals.shortest();
    row.longestInterval = entry.intervals.longest();
    if (row.isOnlyExpected()) {
        const bool isLimited = extras.expectedBy != never;
        row.ttl = isLimited ? extras.expectedBy - entry.updated : Duration();
        row.remaining = isLimited ? extras.expectedBy - now : Duration();
    }
    for (const Finding& finding : extras.findings) {
        if (finding.stage != Finding::Stage::Repeating)
            row.findings.append(finding);
    }
    return row;
}

std::weak_ptr<LongPoll> readRows(Service& service, const RowQuery& query, Then<RowPage> then)
{
    const auto reader = std::make_shared<RowReader>(service, query, then);
    service.whenCurrent([reader] { reader->attempt(); }, std::move(then));
    return reader;
}

} // namespace regwatch
