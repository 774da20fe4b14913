#include "core/text/row_csv.h"

#include "core/text/csv.h"
#include "core/text/json_text.h"
#include "core/text/timestamp.h"

#include <QLocale>

#include <span>

namespace regwatch {
namespace {
namespace columns {

struct RowAt {
    const Row& row;
    WallTime now;
};

struct Column {
    std::string_view heading;
    std::string (*text)(RowAt);
};

std::string flag(bool value)
{
    return value ? "true" : "false";
}

std::string seconds(Duration length)
{
    return QByteArray::number(toSeconds(length), 'f', QLocale::FloatingPointShortest).toStdString();
}

std::string roughSeconds(Duration length)
{
    return seconds(length - length % 1ms);
}

/// Empty for a register that no device has written.
std::string timeOfWrite(RowAt at, Duration since)
{
    return at.row.isOnlyExpected() ? "" : formatTimestamp(at.now - since);
}

std::string stateOrExpected(RowAt at)
{
    return std::string(at.row.isOnlyExpected() ? stateOrMissing(at.row) : nameOf(at.row.state));
}

constexpr Column name{"name", [](RowAt at) { return at.row.name.toStdString(); }};
constexpr Column shownValue{"value", [](RowAt at) { return at.row.shownValue().toStdString(); }};
constexpr Column ownValue{"value", [](RowAt at) { return unquoted(at.row.value); }};
constexpr Column unit{"unit", [](RowAt at) { return unitOf(at.row.metadata).toStdString(); }};
constexpr Column metadata{"metadata", [](RowAt at) { return at.row.metadata.toStdString(); }};
constexpr Column held{"held", [](RowAt at) { return unquoted(at.row.held); }};
constexpr Column request{"request", [](RowAt at) { return unquoted(at.row.request); }};
constexpr Column state{"state", stateOrExpected};
constexpr Column shownState{"state", [](RowAt at) { return std::string(stateOrMissing(at.row)); }};
constexpr Column missing{"missing", [](RowAt at) { return flag(at.row.missing); }};
constexpr Column flapping{"flapping", [](RowAt at) { return flag(at.row.flapping); }};
constexpr Column ttl{"ttl_seconds", [](RowAt at) { return seconds(at.row.ttl); }};
constexpr Column roughTtl{"ttl_seconds", [](RowAt at) { return roughSeconds(at.row.ttl); }};
constexpr Column remaining{"remaining_seconds", [](RowAt at) { return roughSeconds(at.row.remaining); }};
constexpr Column expires{"expires", [](RowAt at) { return formatTimestamp(at.now + at.row.remaining); }};
constexpr Column created{"created", [](RowAt at) { return timeOfWrite(at, at.row.sinceCreated); }};
constexpr Column updated{"updated", [](RowAt at) { return timeOfWrite(at, at.row.sinceUpdate); }};
constexpr Column lastSeen{"last_seen", updated.text};

std::span<const Column> of(RowCsv layout)
{
    static constexpr Column listing[] = {name,     shownState, remaining, roughTtl,
                                         lastSeen, shownValue, metadata};
    static constexpr Column everything[] = {name,    ownValue, unit,     state, ttl,     expires, updated,
                                            created, missing,  flapping, held,  request, metadata};
    switch (layout) {
    case RowCsv::Listing:
        return listing;
    case RowCsv::Export:
        return everything;
    }
    return {};
}

} // namespace columns
} // namespace

std::string csvHeadings(RowCsv layout)
{
    std::string line;
    appendCsvRow(line, columns::of(layout), &columns::Column::heading);
    return line;
}

void appendCsvLine(std::string& out, RowCsv layout, const Row& row, WallTime now)
{
    appendCsvRow(out, columns::of(layout),
                 [&](const columns::Column& column) { return column.text({row, now}); });
}

} // namespace regwatch
