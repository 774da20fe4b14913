#include "ui/models/trace.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/json/json_reader.h"
#include "core/json/numeric_fields.h"
#include "core/text/field_path.h"
#include "core/text/json_text.h"
#include "ui/format/format.h"

#include <algorithm>
#include <cmath>

namespace regwatch::ui {
namespace {

std::optional<double> plottedNumber(const QByteArray& json)
{
    if (json == "true" || json == "false")
        return json == "true";
    bool isNumber = false;
    const double number = json.toDouble(&isNumber);
    return isNumber ? std::optional(number) : std::nullopt;
}

bool isTooLargeToRecord(const Row& row)
{
    return size_t(row.shownValue().size()) > largestRecordedValue;
}

} // namespace

QList<QByteArray> plottableFields(const QByteArray& json)
{
    QList<QByteArray> paths;
    if (!json.isEmpty() && size_t(json.size()) <= largestRecordedValue) {
        for (const NumericField& field : numericFields(view(json)))
            paths += toBytes(field.path);
    }
    return paths;
}

QString Trace::title() const
{
    const QString name = excerpt(view(key_.name), limits::nameBytes);
    return key_.field.isEmpty() ? name : name + " › " + excerpt(view(key_.field));
}

void Trace::setHistory(RegisterHistory history, const Row* row, WallTime now)
{
    history_ = std::move(history);
    isLoaded_ = true;
    problem_.clear();
    if (row && key_.field.isEmpty())
        unit_ = unitOf(row->metadata);
    makeSteps(row, now);
    bands_ = bands();
    hasNumbers_ = std::ranges::any_of(steps_, [](const Step& step) { return step.number.has_value(); });
    remark_ = makeRemark(row);
    if (magnitude_ == 0) {
        for (const Step& step : std::as_const(steps_))
            magnitude_ = std::max(magnitude_, std::abs(step.number.value_or(0)));
    }
}

void Trace::makeSteps(const Row* row, WallTime now)
{
    QList<ValueSample> samples = history_.samples;
    if (!history_.before.value.isEmpty())
        samples.prepend(history_.before);
    WallTime end = history_.period.to;
    const bool isRecorded = row && !row->sliding && !isTooLargeToRecord(*row);
    if (isRecorded && row->state == State::Active && end >= now - 1s) {
        // The history is up to a second behind the table.
        samples +=
            {end, toBytes(FieldPath(view(key_.field)).find(view(row->shownValue()))), !row->held.isEmpty()};
    } else if (row && row->state != State::Active && !samples.isEmpty()) {
        end = std::min(end, std::max(now + row->remaining, samples.last().time));
    } else if (end >= now - 1s && !samples.isEmpty()) { // gone, or no longer recorded
        end = samples.last().time;
    }

    QList<Period> unknown = history_.blindSpots + history_.gaps;
    for (const Outage& outage : std::as_const(history_.outages))
        unknown += {outage.from, outage.to};
    std::ranges::sort(unknown, {}, &Period::from);

    steps_.clear();
    auto gap = unknown.cbegin();
    for (qsizetype index = 0; index < samples.size(); ++index) {
        const ValueSample& sample = samples[index];
        const Step step{sample.time, plottedNumber(sample.value), sample.held};
        const WallTime until = index + 1 < samples.size() ? samples[index + 1].time : end;
        steps_ += step;
        if (step.number)
            isBoolean_ = typeOf(view(sample.value)) == JsonType::Boolean;
        // A device may come back with the value that it had, and that is no new sample.
        while (gap != unknown.cend() && gap->from < until) {
            Period whole = *gap;
            for (++gap; gap != unknown.cend() && gap->from <= whole.to; ++gap)
                whole.to = std::max(whole.to, gap->to);
            if (whole.to > sample.time)
                steps_ += {std::max(whole.from, sample.time), std::nullopt};
            if (whole.to > sample.time && whole.to < until - 1s)
                steps_ += {whole.to, step.number, step.held};
        }
    }
    steps_ += {end, std::nullopt};
}

QList<Band> Trace::bands() const
{
    QList<Band> bands;
    const auto add = [&](Band::Kind kind, const Period& period, const QString& text) {
        bands += {kind, chartTime(period.from), chartTime(period.to),
                  text.arg(format::duration(period.to - period.from))};
    };
    for (const Period& held : history_.held)
        bands += {Band::Kind::Held, chartTime(held.from), chartTime(held.to), tr("held")};
    for (const Period& blind : history_.blindSpots)
        bands += {Band::Kind::Blind, chartTime(blind.from), chartTime(blind.to), tr("not watched")};
    for (const Outage& outage : history_.outages) {
        const Period period{outage.from, outage.to};
        if (outage.blind)
            add(Band::Kind::Blind, period, tr("not watched for %1"));
        else if (outage.muted)
            add(Band::Kind::Muted, period, tr("silent %1, muted"));
        else
            add(Band::Kind::Outage, period, outage.ongoing ? tr("silent %1 so far") : tr("silent %1"));
        if (outage.ongoing) // to the right edge, even if that is on a clock that is a little ahead
            bands.last().to += 10'000;
    }
    return bands;
}

QString Trace::makeRemark(const Row* row) const
{
    if (row && row->sliding)
        return tr("Sliding registers hold sessions, so their values are not recorded.");
    if (row && isTooLargeToRecord(*row))
        return tr("Values over %1 KiB are not recorded.").arg(largestRecordedValue / limits::KiB);
    if (!hasNumbers_ && history_.samples.isEmpty() && history_.before.value.isEmpty() &&
        (!row || row->shownValue().isEmpty() || !plottableFields(row->shownValue()).isEmpty()))
        return tr("Nothing was recorded in this period.");
    if (!hasNumbers_)
        return tr("The value has no number to plot.");
    if (history_.cut)
        return tr("There are too many outages to show them all. Zoom in to see the earlier ones.");
    return history_.thinned ? tr("The server was too busy to record every change.") : QString();
}

bool Trace::sharesAxisWith(const Trace& other) const
{
    const auto quantity = [](const Trace& trace) {
        const auto& [name, field] = trace.key_;
        return !trace.unit_.isEmpty() ? trace.unit_
                                      : QString::fromUtf8(field.isEmpty() ? name : field).section('.', -1);
    };
    // Lines that are only ever at 0 or 1 would hide each other.
    return hasNumbers_ && other.hasNumbers_ && !isBoolean_ && !other.isBoolean_ &&
           quantity(*this) == quantity(other) &&
           std::max(magnitude_, other.magnitude_) <= 5 * std::min(magnitude_, other.magnitude_);
}

QString Trace::valueText(double value) const
{
    if (isBoolean_ && (value == 0 || value == 1))
        return value == 0 ? "false" : "true";
    return QString::number(value, 'g', 15) + ' ' + unit_;
}

Plot Trace::plot(const Period& period) const
{
    Plot plot{.bands = bands_};
    const Curve* previous = nullptr;
    for (qsizetype index = 0; index + 1 < steps_.size(); ++index) {
        const Step& step = steps_[index];
        const WallTime from = std::max(step.time, period.from);
        const WallTime to = std::min(steps_[index + 1].time, period.to);
        Curve* curve = !step.number || from > to ? nullptr : step.held ? &plot.held : &plot.curve;
        if (std::exchange(previous, curve) != curve && curve)
            curve->emplaceBack();
        if (curve && step.number)
            curve->last() += {{chartTime(from), *step.number}, {chartTime(to), *step.number}};
    }
    return plot;
}

} // namespace regwatch::ui
