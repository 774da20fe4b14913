#include "core/text/availability_text.h"

#include "core/base/text.h"
#include "core/text/csv.h"
#include "core/text/timestamp.h"

#include <cmath>

namespace regwatch {

namespace {

/// So that only a time without outages is 1.
double shareRoundedDown(const Uptime& time, double steps)
{
    return std::min(std::floor(time.availability().value_or(0) * steps + 1e-6), steps - (time.down > 0)) /
           steps;
}

} // namespace

QString availabilityText(const Uptime& time, const QLocale& locale)
{
    return time.availability() ? locale.toString(100 * shareRoundedDown(time, 1e5), 'f', 3) + locale.percent()
                               : "-";
}

std::string availabilityCsv(const Availability& availability)
{
    const auto fixed = [](double number, int digits = 3) {
        return QByteArray::number(number, 'f', digits).toStdString();
    };
    const std::string from = formatTimestamp(availability.period.from);
    const std::string to = formatTimestamp(availability.period.to);
    std::string text = "branch,availability,registers,outages,up_seconds,down_seconds,blind_seconds,muted_"
                       "seconds,from,to\r\n";
    for (const BranchAvailability& child : availability.children) {
        const Uptime& time = child.time;
        appendCsvRow(text,
                     {view(child.branch), time.availability() ? fixed(shareRoundedDown(time, 1e8), 8) : "",
                      std::to_string(child.registers), std::to_string(child.outages), fixed(time.up),
                      fixed(time.down), fixed(time.blind), fixed(time.muted), from, to});
    }
    return text;
}

} // namespace regwatch
