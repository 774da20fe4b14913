#include "ui/models/register_text.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/text/ttl_source.h"
#include "ui/format/format.h"

namespace regwatch::ui {

QString RegisterText::name() const
{
    return excerpt(view(entry_->name), limits::nameBytes);
}

QString RegisterText::value() const
{
    return format::value(entry_->shownValue(), entry_->metadata);
}

QString RegisterText::countdown() const
{
    const Duration left = entry_->deadline() - now_;
    if (entry_->isOnlyExpected() && entry_->ttl == 0s)
        return {};
    if (entry_->isOnlyExpected()) {
        //: %1 is a countdown such as "59 min" in the first, and an age such as "12 s ago" in the second.
        return left > 0s ? tr("due in %1").arg(format::countdown(left))
                         : tr("due %1").arg(format::age(-left));
    }
    if (entry_->state == State::Active && isEndless(entry_->ttl))
        return ttlSourceIn(entry_->metadata) == TtlSource::Unwatched ? tr("not watched") : tr("no TTL");
    switch (entry_->urgency(now_)) {
    case Urgency::OnTime:
        return format::countdown(left);
    case Urgency::Late:
    case Urgency::Critical:
        //: A countdown whose refresh is overdue, such as "3 s, late". Keep it very short.
        return tr("%1, late").arg(format::countdown(left));
    case Urgency::Expired:
        break;
    }
    //: %1 is "just now" or an age such as "12 s ago".
    return (entry_->missing ? tr("ran out %1") : tr("expired %1")).arg(format::age(-left));
}

QString RegisterText::state() const
{
    QStringList parts{format::stateName(*entry_)};
    for (const Badge& badge : badges())
        parts += badge.label;
    return parts.join(", ");
}

QString RegisterText::lastUpdate() const
{
    return entry_->isOnlyExpected() ? tr("never") : format::age(now_ - entry_->updated());
}

Badge RegisterText::badgeOf(const Finding& finding)
{
    const QString rule = excerpt(view(finding.rule));
    if (rule.isEmpty())
        return {tr("failed"), &Colors::critical, tr("Its job reported a failure.")};
    switch (finding.stage) {
    case Finding::Stage::Pending:
    case Finding::Stage::Repeating:
        return {rule, &Colors::late, tr("It breaks the rule “%1”, but has not for long enough.").arg(rule)};
    case Finding::Stage::Broken:
        break;
    case Finding::Stage::Ending:
        return {rule, &Colors::dimmed,
                tr("It no longer breaks the rule “%1”. The incident ends if that lasts.").arg(rule)};
    }
    return {rule, &Colors::critical, tr("It breaks the rule “%1”.").arg(rule)};
}

QList<Badge> RegisterText::badges() const
{
    QList<Badge> badges;
    if (isMuted())
        badges += Badge{tr("muted"), &Colors::dimmed, tr("It raises no alerts for now.")};
    if (entry_->missing && entry_->state == State::Active)
        badges += Badge{tr("set"), &Colors::accent, tr("Its value is an operator's.")};
    for (const Finding& finding : entry_->findings)
        badges += badgeOf(finding);
    if (entry_->flapping)
        badges += Badge{tr("flapping"), &Colors::late, tr("It keeps falling silent and coming back.")};
    if (!entry_->held.isEmpty()) {
        badges += Badge{tr("held"), &Colors::accent,
                        tr("Consumers see the held value for another %1.")
                            .arg(format::countdown(entry_->holdEnd() - now_))};
    }
    if (!entry_->request.isEmpty())
        badges += Badge{tr("request"), &Colors::accent, tr("A change request waits for the provider.")};
    if (entry_->sliding)
        badges += Badge{tr("sliding"), &Colors::dimmed, tr("Each read restarts its TTL.")};
    return badges;
}

QString RegisterText::explainValue() const
{
    if (entry_->held.isEmpty() && entry_->request.isEmpty() && !entry_->hasStandInValue())
        return value();
    QStringList lines;
    if (!entry_->held.isEmpty())
        lines += tr("Held at: %1").arg(value());
    lines += (entry_->hasStandInValue() ? tr("Set by an operator: %1") : tr("From the provider: %1"))
                 .arg(format::value(entry_->value, entry_->metadata));
    if (!entry_->request.isEmpty())
        lines += tr("Requested: %1").arg(format::value(entry_->request, entry_->metadata));
    return lines.join(u'\n');
}

QString RegisterText::explainCountdown() const
{
    if (entry_->isOnlyExpected())
        return countdown();
    const QString ttl = format::duration(entry_->ttl);
    const QString deadline = format::time(feed_->toWallTime(entry_->deadline()));
    const Urgency urgency = entry_->urgency(now_);
    if (urgency == Urgency::Expired && entry_->cause == Cause::Offline)
        return tr("Its device went offline at %1.").arg(deadline);
    if (urgency != Urgency::Expired && isEndless(entry_->ttl))
        return ttlSourceIn(entry_->metadata) == TtlSource::Unwatched
                   ? tr("No alert will tell if its device dies. The MQTT settings can give it a TTL.")
                   : tr("It has no TTL, so it does not expire by itself.");
    if (urgency == Urgency::Expired)
        return tr("Its TTL of %2 ran out at %1.").arg(deadline, ttl);
    const QString text = tr("Its TTL of %2 runs out at %1 unless it is refreshed.").arg(deadline, ttl);
    return urgency == Urgency::OnTime ? text : text + u'\n' + tr("The refresh due at half the TTL is late.");
}

QString RegisterText::explainState() const
{
    QStringList lines;
    if (entry_->state == State::Active)
        lines += entry_->missing ? tr("Consumers read an operator's value; the device is still silent.")
                                 : tr("Consumers can read it.");
    else if (entry_->expected)
        lines += tr("It should exist, but no device has written it yet.");
    else if (entry_->cause == Cause::Offline)
        lines += tr("Its device went offline.");
    else if (entry_->missing)
        lines += tr("Its TTL ran out. It stays listed until it is back or dismissed.");
    else if (entry_->cause == Cause::Operator)
        lines += tr("An operator expired it.");
    else
        lines += tr("Its TTL ran out.");
    for (const Badge& badge : badges())
        lines += badge.explanation;
    return lines.join(u'\n');
}

QString RegisterText::explainLastUpdate() const
{
    if (entry_->isOnlyExpected())
        return lastUpdate();
    return tr("Last written at %1").arg(format::time(feed_->toWallTime(entry_->updated())));
}

} // namespace regwatch::ui
