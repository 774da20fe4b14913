#include "core/text/availability_text.h"

#include "core/base/text.h"
#include "core/text/csv.h"
#include "core/text/timestamp.h"

#include <cmath>

namespace regwatch {

QString availabilityText(const Uptime& time, const QLocale& locale)
{
    const std::optional<double> share = time.availability();
    if (!share)
        return "-";
    const double thousandths =
        std::min(std::floor(*share * 100'000 + 1e-6), time.down > 0 ? 99'999.0 : 100'000.0);
    return locale.toString(thousandths / 1000, 'f', 3) + locale.percent();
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
        const std::optional<double> share = time.availability();
        appendCsvRow(text, {view(child.branch), share ? fixed(*share, 8) : "",
                            std::to_string(child.registers), std::to_string(child.outages), fixed(time.up),
                            fixed(time.down), fixed(time.blind), fixed(time.muted), from, to});
    }
    return text;
}

} // namespace regwatch
