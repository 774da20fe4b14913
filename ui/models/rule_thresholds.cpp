#include "ui/models/rule_thresholds.h"

#include "core/config/toml.h"
#include "ui/models/live_feed.h"

namespace regwatch::ui {

RuleThresholds::RuleThresholds(const LiveFeed* feed, QObject* parent) : QObject(parent), feed_(feed)
{
    connect(feed, &LiveFeed::sourceChanged, this, [this] {
        request_.reset();
        read({});
    });
}

void RuleThresholds::fetch()
{
    // Asking without the right would fill the server's list of refusals.
    if (request_ || feed_->status().role < Role::Operator || !feed_->status().branch.isEmpty())
        return;
    request_ = std::make_unique<QObject>();
    feed_->source()->fetchConfiguration(request_.get(), [this](const Result<QByteArray>& toml) {
        request_.release()->deleteLater();
        if (toml && *toml != toml_)
            read(*toml);
    });
}

void RuleThresholds::read(const QByteArray& toml)
{
    toml_ = toml;
    comparisons_.clear();
    config::Draft draft;
    try {
        config::Mistakes ignored; // keys of a newer server
        draft = config::readToml(view(toml), ignored);
    } catch (const Error&) {
        draft = {}; // the charts are of use without their thresholds
    }
    for (const config::Section& section : std::as_const(draft.sections)) {
        const ValueCondition condition(section.text("when"));
        const std::optional<double> number = condition.threshold();
        if (section.table != config::Table::Rule || !number)
            continue;
        NamePatterns patterns;
        for (const QString& pattern : section.values.value("match"))
            patterns.match += pattern.toUtf8();
        for (const QString& pattern : section.values.value("except"))
            patterns.except += pattern.toUtf8();
        comparisons_.push_back({NameFilter(patterns),
                                condition.field(),
                                {*number, section.name() + ": " + section.text("when").simplified()}});
    }
    emit changed();
}

QList<Threshold> RuleThresholds::of(const Trace::Key& key) const
{
    // A rule may spell a field in more ways than one, so the test is whether it finds the same one.
    const Register* entry = feed_->rows().find(key.name);
    const std::string_view value =
        entry && size_t(entry->value.size()) <= largestRecordedValue ? view(entry->value) : "";
    const std::string_view plotted = FieldPath(view(key.field)).find(value);
    const FoldedText name(view(key.name));
    QList<Threshold> thresholds;
    for (const auto& [registers, field, threshold] : comparisons_) {
        if (registers.matches(name) && (plotted.empty() ? equalsIgnoringCase(field.text(), view(key.field))
                                                        : field.find(value).data() == plotted.data()))
            thresholds += threshold;
    }
    return thresholds;
}

} // namespace regwatch::ui
