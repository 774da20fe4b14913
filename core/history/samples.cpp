#include "core/history/samples.h"

#include "core/base/limits.h"
#include "core/json/numeric_fields.h"
#include "core/text/field_path.h"

#include <map>

namespace regwatch::history {
namespace {

constexpr qint64 mostSamples = 100'000;
constexpr size_t mostSampleBytes = 8 * limits::MiB;
constexpr size_t mostFields = 256;

/// A sample that is kept for now. Assigning to it mostly allocates nothing.
struct Candidate {
    void assign(const Point& point)
    {
        time = point.time;
        value = point.value;
        held = point.held;
    }
    ValueSample toSample() const { return {time, toBytes(value), held}; }

    WallTime time;
    std::string value;
    bool held = false;
};

/// Keeps the lowest and the highest sample of each numeric field in a bucket, and the last that has none.
class Peaks {
public:
    void add(const Point& point, size_t field, double number)
    {
        extremes_.resize(std::max(extremes_.size(), 2 * field + 2));
        for (const int side : {0, 1}) {
            auto& [best, sample] = extremes_[2 * field + side];
            if (sample.value.empty() || (side == 0 ? number < best : number > best)) {
                best = number;
                sample.assign(point);
            }
        }
    }
    void addOther(const Point& point) { other_.assign(point); }

    /// Visits each once, in the order of time.
    void endBucket(const auto& visit)
    {
        std::map<WallTime, Candidate> kept;
        extremes_.emplace_back(0, std::exchange(other_, {}));
        for (auto& [number, sample] : std::exchange(extremes_, {})) {
            if (!sample.value.empty())
                kept[sample.time] = std::move(sample);
        }
        for (const auto& [time, sample] : kept)
            visit(sample);
    }

private:
    std::vector<std::pair<double, Candidate>> extremes_;
    Candidate other_;
};

class SampleReader {
public:
    SampleReader(ValueTable& values, const HistoryQuery& query, const Period& kept, RegisterHistory& history)
        : values_(values), query_(query), field_(view(query.field)), history_(history), oldest_(kept.from),
          period_{std::max(history.period.from, kept.from), std::min(history.period.to, kept.to)}
    {
    }

    void read()
    {
        if (query_.points > 0)
            survey();
        const qint64 points = std::min<qint64>(query_.points, mostSampleBytes / (largest_ + 64));
        const bool reduces = points > 0 && count_ > points;
        // Each field may add two samples to a bucket.
        const double buckets = std::max(1.0, double(points) / std::max(1.0, 2.0 * double(fieldsOfLargest_)));
        qint64 index = 0;
        qint64 bucket = 0;
        Candidate latest;
        bool inGap = false;
        const auto keep = [this](const Candidate& sample) { append(sample); };
        forEachChange([&](Point point) {
            const double share = reduces ? shareOf(point.time, index++) : 0;
            point.value = field_.find(point.value);
            track(history_.gaps, inGap, point.value.empty(), point.time);
            if (inGap)
                return;
            if (std::exchange(bucket, qint64(share * buckets)) != qint64(share * buckets))
                peaks_.endBucket(keep);
            const std::vector<NumericField> fields = numericFields(point.value);
            for (const NumericField& field : fields) {
                if (const size_t place = placeOf(field.path); reduces && place < mostFields)
                    peaks_.add(point, place, field.number);
            }
            latest.assign(point);
            if (!reduces || history_.samples.isEmpty())
                append(latest);
            else if (fields.empty())
                peaks_.addOther(point);
        });
        peaks_.endBucket(keep);
        if (reduces && !latest.value.empty())
            append(latest);
        std::ranges::stable_sort(history_.samples, {},
                                 &ValueSample::time); // the clock may have been set back
        for (const std::string& path : paths_) {
            if (!path.empty() && query_.field.isEmpty())
                history_.fields += toBytes(path);
        }
    }

private:
    /// Also notes the held stretches and the sample before the period.
    void forEachChange(const auto& visit)
    {
        Candidate last;
        Candidate before;
        history_.held.clear();
        values_.read(view(query_.name), period_, [&](const Point& point) {
            const bool repeats = point.value == last.value && point.held == last.held && last.time >= oldest_;
            if (point.time > period_.to || (repeats && (!point.newLife || point.time == last.time)))
                return;
            track(history_.held, last.held, point.held, point.time);
            last.assign(point);
            if (point.time < period_.from && point.time >= oldest_)
                before.assign(point);
            else if (point.time >= period_.from)
                visit(point);
        });
        if (const std::string_view value = field_.find(before.value); !value.empty())
            history_.before = {before.time, toBytes(value), before.held};
    }

    /// Begins or ends a stretch if the state changes.
    void track(QList<Period>& stretches, bool& state, bool next, WallTime time) const
    {
        if (std::exchange(state, next) == next)
            return;
        if (next)
            stretches += {time, period_.to};
        else
            stretches.last().to = time;
    }

    void survey()
    {
        forEachChange([this](const Point& point) {
            ++count_;
            extent_ = {std::min(extent_.from, point.time), std::max(extent_.to, point.time)};
            if (point.value.size() > largestWhole_) {
                largestWhole_ = point.value.size();
                const std::string_view value = field_.find(point.value);
                largest_ = std::max(largest_, value.size());
                fieldsOfLargest_ = std::max(fieldsOfLargest_, numericFields(value).size());
            }
        });
    }

    /// How far along a sample is, from 0 to below 1: half by time and half by count. So neither a burst nor a
    /// long calm takes all the buckets.
    double shareOf(WallTime time, qint64 index) const
    {
        return (toSeconds(time - extent_.from) / toSeconds(extent_.to - extent_.from + 1ms) +
                double(index) / double(count_)) /
               2;
    }

    size_t placeOf(const std::string& path)
    {
        const auto place = size_t(std::ranges::find(paths_, path) - paths_.begin());
        if (place == paths_.size() && place < mostFields)
            paths_.push_back(path);
        return place;
    }

    void append(const Candidate& sample)
    {
        if (history_.next != WallTime() ||
            (!history_.samples.isEmpty() && history_.samples.last() == sample.toSample()))
            return;
        bytes_ += sample.value.size();
        if (history_.samples.size() == mostSamples || bytes_ > mostSampleBytes)
            history_.next = sample.time;
        else
            history_.samples += sample.toSample();
    }

    ValueTable& values_;
    const HistoryQuery& query_;
    FieldPath field_;
    RegisterHistory& history_;
    WallTime oldest_;
    Period period_;

    qint64 count_ = 0;
    Period extent_{WallTime::max(), WallTime::min()};
    size_t largestWhole_ = 0;
    size_t largest_ = 0;
    size_t fieldsOfLargest_ = 0;

    std::vector<std::string> paths_;
    Peaks peaks_;
    size_t bytes_ = 0;
};

} // namespace

void addSamples(ValueTable& values, const HistoryQuery& query, const Period& kept, RegisterHistory& history)
{
    SampleReader(values, query, kept, history).read();
}

} // namespace regwatch::history
