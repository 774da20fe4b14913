#include "ui/export/history_csv.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/source/source.h"
#include "core/text/availability_text.h"
#include "core/text/csv.h"
#include "core/text/json_text.h"
#include "core/text/timestamp.h"

namespace regwatch::ui {
namespace {

/// Where an export has got to.
struct CsvPlace {
    qsizetype index = 0;
    WallTime from;
};

} // namespace

CsvParts historyCsvParts(const QList<Trace>& traces, const Period& period)
{
    const auto place = std::make_shared<CsvPlace>(0, period.from);
    return [=](Source* source, QObject* context, const Then<CsvPart>& then) {
        const Trace::Key key = traces[place->index].key();
        const std::string unit = traces[place->index].unit().toStdString();
        const bool isFirst = place->index == 0 && place->from == period.from;
        source->fetchRegisterHistory(
            {key.name, key.field, {place->from, period.to}}, context,
            [=](const Result<RegisterHistory>& history) {
                if (!history)
                    return then(history.error());
                *place = history->next == WallTime() ? CsvPlace{place->index + 1, period.from}
                                                     : CsvPlace{place->index, history->next};
                const auto append = [key, unit, isFirst, samples = history->samples](std::string& out) {
                    if (isFirst)
                        out += "time,name,field,value,unit,held\r\n";
                    for (const auto& [time, value, held] : samples)
                        appendCsvRow(out, {formatTimestamp(time), view(key.name), view(key.field),
                                           unquoted(value), unit, held ? "true" : "false"});
                };
                then(CsvPart{.append = append,
                             .rows = history->samples.size(),
                             .percent = int(100 * place->index / traces.size()),
                             .isLast = place->index == traces.size(),
                             .caveat = history->thinned
                                           ? Trace::tr("The server was too busy to record every change.")
                                           : QString()});
            });
    };
}

CsvParts availabilityCsvParts(const QByteArray& branch, const Period& period)
{
    const auto place = std::make_shared<CsvPlace>();
    return [=](Source* source, QObject* context, const Then<CsvPart>& then) {
        const AvailabilityQuery query{.branch = branch,
                                      .period = period,
                                      .limit = limits::largestPageSize,
                                      .offset = int(place->index)};
        source->fetchAvailability(query, context, [=](const Result<Availability>& page) {
            if (!page)
                return then(page.error());
            place->index += page->children.size();
            const auto append = [isFirst = query.offset == 0, page = *page](std::string& out) {
                const std::string text = availabilityCsv(page);
                out.append(text, isFirst ? 0 : text.find('\n') + 1);
            };
            then(CsvPart{.append = append,
                         .rows = page->children.size(),
                         .percent = int(100 * place->index / std::max<qint64>(page->total.registers, 1)),
                         .isLast = !page->more});
        });
    };
}

} // namespace regwatch::ui
