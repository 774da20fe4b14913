#include "ui/window/settings/rule_preview.h"

#include "core/config/validation.h"
#include "core/text/name_filter.h"
#include "core/text/value_condition.h"
#include "ui/format/format.h"
#include "ui/models/row_store.h"
#include "ui/window/widgets/label.h"
#include "ui/window/widgets/layouts.h"

#include <QDeadlineTimer>

namespace regwatch::ui {

struct RulePreview::Count {
    static constexpr qsizetype mostExamples = 3;

    struct Tally {
        int registers = 0;
        QStringList examples;
    };

    explicit Count(const config::Section& section)
    {
        config::Mistakes mistakes;
        rule = config::validate({.sections = {section}}, {}, mistakes).rules.first();
        filter = NameFilter(rule.registers);
        if (!rule.isUnchanged() && std::ranges::count(mistakes, "when", &config::Mistake::key) == 0)
            condition.emplace(QString::fromUtf8(rule.when));
    }

    void add(const Row& row)
    {
        if (row.name.isEmpty() || !filter.matches(view(row.name))) // a free slot has no name
            return;
        if (++matching.registers <= mostExamples)
            matching.examples += excerpt(view(row.name));
        const bool isFromDevice = row.state == State::Active && !row.hasOperatorsValue;
        if (isFromDevice && condition && condition->passes(view(row.value)) &&
            ++firing.registers <= mostExamples)
            firing.examples += excerpt(view(row.name)) + " = " + format::value(row.value, row.metadata);
    }

    Rule rule;
    NameFilter filter;
    std::optional<ValueCondition> condition;
    Slot next = 0;
    Tally matching;
    Tally firing;
};

RulePreview::RulePreview(const RowStore& rows) : rows_(rows), matching_(new Label), firing_(new Label)
{
    matching_->setObjectName("matching");
    firing_->setObjectName("firing");
    setLayout(column({matching_, firing_}, 4));
    timer_.setSingleShot(true);
    timer_.callOnTimeout(this, &RulePreview::countSlice);
}

RulePreview::~RulePreview() = default;

void RulePreview::setRule(const config::Section& section)
{
    section_ = section;
    count_.reset();
    if (isVisible())
        timer_.start(0);
}

void RulePreview::showEvent(QShowEvent*)
{
    setRule(section_);
}

void RulePreview::hideEvent(QHideEvent*)
{
    timer_.stop();
}

void RulePreview::countSlice()
{
    constexpr auto slice = 3ms;
    constexpr auto betweenPasses = 1s;
    if (!count_)
        count_ = std::make_unique<Count>(section_);
    const QDeadlineTimer deadline(slice, Qt::PreciseTimer);
    while (count_->next < rows_.slotCount()) {
        count_->add(rows_.at(count_->next++));
        if (count_->next % 64 == 0 && deadline.hasExpired())
            return timer_.start(0);
    }
    report();
    count_.reset();
    timer_.start(betweenPasses);
}

void RulePreview::report()
{
    const auto withExamples = [](const QString& sentence, const Count::Tally& tally) {
        const QString more = tally.registers > tally.examples.size() ? ", …" : "";
        return tr("%1: %2").arg(sentence, tally.examples.join(", ") + more);
    };
    const Count::Tally& matching = count_->matching;
    const Count::Tally& firing = count_->firing;
    matching_->setText(
        matching.registers == 0
            ? tr("No register matches.")
            : withExamples(tr("%Ln register(s) match", nullptr, matching.registers), matching));
    firing_->setTone(firing.registers > 0 ? &Colors::late : &Colors::dimmed);
    if (count_->rule.isUnchanged())
        firing_->setText(tr("Which of them are stuck shows once the rule is saved."));
    else if (!count_->condition)
        firing_->setText(tr("Give a condition to see which would fire."));
    else if (firing.registers == 0)
        firing_->setText(tr("None would fire now."));
    else if (count_->rule.lasting <= 0s)
        firing_->setText(withExamples(tr("%Ln would fire now", nullptr, firing.registers), firing));
    else
        firing_->setText(withExamples(tr("%Ln would fire if this lasts %1", nullptr, firing.registers)
                                          .arg(format::duration(count_->rule.lasting)),
                                      firing));
}

} // namespace regwatch::ui
