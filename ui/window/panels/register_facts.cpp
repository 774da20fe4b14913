#include "ui/window/panels/register_facts.h"

#include "core/base/text.h"
#include "core/text/ttl_source.h"
#include "ui/format/format.h"
#include "ui/models/live_feed.h"
#include "ui/models/register_text.h"

#include <QFormLayout>

namespace regwatch::ui {

RegisterFacts::RegisterFacts(const LiveFeed* feed) : feed_(feed), form_(new QFormLayout(this))
{
    form_->setContentsMargins({});
    form_->setHorizontalSpacing(12);
    form_->setVerticalSpacing(4);
    form_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form_->setLabelAlignment(Qt::AlignLeft);
}

void RegisterFacts::describe(const Register& entry)
{
    used_ = 0;
    isMuted_ = feed_->isMuted(entry.name);
    putState(entry);
    if (entry.incident != 0)
        put(tr("Incident"), '#' + QString::number(entry.incident));
    for (const Finding& finding : entry.findings) {
        const Badge badge = RegisterText::badgeOf(finding);
        put(finding.incident == 0 ? tr("Rule") : tr("Incident #%1").arg(finding.incident), badge.explanation,
            badge.tone, true);
    }
    if (entry.hasStandInValue())
        put(tr("Value"), tr("set by an operator"), &Colors::accent);
    if (!entry.held.isEmpty()) {
        put(tr("Held until"), future(entry.holdEnd()), &Colors::accent);
        put(entry.hasStandInValue() ? tr("Behind the hold") : tr("Provider's value"),
            format::value(entry.value, entry.metadata));
    }
    if (!entry.request.isEmpty())
        put(tr("Requested"), format::value(entry.request, entry.metadata), &Colors::accent);
    if (!entry.isOnlyExpected()) {
        putLifecycle(entry);
    } else {
        put(tr("Expected since"), past(entry.updated()));
        if (entry.ttl > 0s)
            put(tr("Due"),
                entry.deadline() > feed_->now() ? future(entry.deadline()) : past(entry.deadline()));
    }
    if (!entry.refusal.isEmpty()) {
        put(tr("Write refused"), past(entry.refused()), &Colors::critical);
        put({}, QString::fromUtf8(entry.refusal), &Colors::critical, true);
    }

    while (form_->rowCount() > used_)
        form_->removeRow(used_);
}

QString RegisterFacts::past(Time time) const
{
    return format::time(feed_->toWallTime(time)) + " · " + format::age(feed_->now() - time);
}

QString RegisterFacts::future(Time time) const
{
    const auto left = std::chrono::ceil<std::chrono::seconds>(std::max(time - feed_->now(), 0us));
    return format::time(feed_->toWallTime(time)) + " · " + tr("in %1").arg(format::duration(left));
}

void RegisterFacts::putLifecycle(const Register& entry)
{
    if (entry.state != State::Active)
        put(entry.missing ? tr("TTL ran out") : tr("Expired"), past(entry.deadline()));
    else if (!isEndless(entry.ttl))
        put(tr("TTL ends"), future(entry.deadline()));
    put(entry.missing ? tr("Last seen") : tr("Last write"), past(entry.updated()));
    if (!entry.missing && entry.state == State::Active)
        put(tr("Live since"), past(entry.created()));
    putTtl(entry);
    putRefreshes(entry);
}

void RegisterFacts::putTtl(const Register& entry)
{
    const QString ttl = isEndless(entry.ttl) ? tr("none", "TTL") : format::duration(entry.ttl);
    put(tr("TTL"), entry.sliding ? tr("%1, restarted by reads").arg(ttl) : ttl);
    const std::optional<TtlSource> source = ttlSourceIn(entry.metadata);
    if (!source)
        return;
    const auto explain = [this](const QString& text, Tone tone = &Colors::dimmed) {
        put({}, text, tone, true);
    };
    switch (*source) {
    case TtlSource::Configured:
        return explain(tr("given in the settings"));
    case TtlSource::Declared:
        return explain(tr("declared by its device"));
    case TtlSource::Learned:
        return explain(tr("learned from its rhythm"));
    case TtlSource::Availability:
        return explain(tr("it holds until the device says otherwise"));
    case TtlSource::LastWill:
        return explain(tr("its device's last will ends it"));
    case TtlSource::Unwatched:
        return explain(tr("not watched: it has no rhythm so far, and no last will"), &Colors::late);
    }
}

void RegisterFacts::putState(const Register& entry)
{
    QStringList words{format::stateName(entry)};
    Tone tone = entry.missing                  ? &Colors::critical
                : entry.state == State::Active ? &Colors::ok
                                               : &Colors::dimmed;
    if (const Urgency urgency = entry.urgency(feed_->now());
        urgency == Urgency::Late || urgency == Urgency::Critical) {
        words += tr("refresh overdue");
        tone = urgency == Urgency::Late ? &Colors::late : &Colors::critical;
    }
    if (entry.state != State::Active && entry.cause == Cause::Operator)
        words += tr("by an operator");
    if (entry.state != State::Active && entry.cause == Cause::Offline)
        words += tr("offline");
    if (entry.flapping)
        words += tr("flapping");
    if (isMuted_)
        words += tr("muted");
    put(tr("State"), words.join(" · "), tone);
}

void RegisterFacts::putRefreshes(const Register& entry)
{
    if (entry.longestInterval == Duration::zero())
        return put(tr("Refreshes"), tr("none seen yet"), &Colors::dimmed);
    const QString shortest = format::duration(entry.shortestInterval);
    const QString longest = format::duration(entry.longestInterval);
    const double share = toSeconds(entry.longestInterval) / toSeconds(entry.ttl);
    const Tone tone = entry.sliding || share < 0.8 ? nullptr : share < 1 ? &Colors::late : &Colors::critical;
    put(tr("Refreshes"),
        shortest == longest ? tr("every %1").arg(longest) : tr("every %1 to %2").arg(shortest, longest),
        tone);
    if (tone)
        put({}, share < 1 ? tr("close to the TTL") : tr("slower than the TTL allows"), tone);
}

void RegisterFacts::put(const QString& name, const QString& text, Tone tone, bool wraps)
{
    if (used_ == form_->rowCount()) {
        auto* nameLabel = new Label({}, &Colors::dimmed);
        auto* textLabel = new Label;
        form_->addRow(nameLabel, textLabel);
        nameLabel->show(); // now, or the row would be missing from the next frame
        textLabel->show();
    }
    const auto label = [this](QFormLayout::ItemRole role) {
        return static_cast<Label*>(form_->itemAt(used_, role)->widget());
    };
    label(QFormLayout::LabelRole)->setText(name);
    label(QFormLayout::FieldRole)->setText(text);
    const bool isAlarm = tone == &Colors::critical || tone == &Colors::late;
    label(QFormLayout::FieldRole)->setTone(isMuted_ && isAlarm ? &Colors::dimmed : tone);
    label(QFormLayout::FieldRole)->setWordWrap(wraps);
    ++used_;
}

} // namespace regwatch::ui
