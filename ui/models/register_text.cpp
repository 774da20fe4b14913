#include "ui/models/register_text.h"

#include "core/base/limits.h"
#include "core/base/text.h"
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
    return tr("expired %1").arg(format::age(-left));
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
    return format::age(now_ - entry_->updated());
}

QList<Badge> RegisterText::badges() const
{
    QList<Badge> badges;
    if (entry_->missing && entry_->state != State::Removed)
        badges += Badge{tr("missing"), &Colors::critical,
                        tr("It stays on the missing list until it returns or is dismissed.")};
    if (entry_->flapping)
        badges += Badge{tr("flapping"), &Colors::late, tr("It keeps expiring and coming back.")};
    if (!entry_->held.isEmpty()) {
        badges += Badge{tr("held"), &Colors::accent,
                        tr("Consumers see the held value for another %1.")
                            .arg(format::countdown(entry_->holdEnd() - now_))};
    }
    if (!entry_->request.isEmpty())
        badges += Badge{tr("request"), &Colors::accent, tr("A change request waits for the provider.")};
    if (feed_->isMuted(entry_->name))
        badges += Badge{tr("muted"), &Colors::dimmed, tr("It raises no alerts for now.")};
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
    const QString ttl = format::duration(entry_->ttl);
    const QString deadline = format::time(feed_->toWallTime(entry_->deadline()));
    const Urgency urgency = entry_->urgency(now_);
    if (urgency == Urgency::Expired)
        return tr("Expired at %1. Its TTL was %2.").arg(deadline, ttl);
    const QString text = tr("Expires at %1 unless refreshed. Its TTL is %2.").arg(deadline, ttl);
    return urgency == Urgency::OnTime ? text : text + u'\n' + tr("The refresh due at half the TTL is late.");
}

QString RegisterText::explainState() const
{
    QStringList lines;
    if (entry_->state == State::Active)
        lines += entry_->missing ? tr("Consumers read an operator's value; the device is still silent.")
                                 : tr("Consumers can read it.");
    else if (entry_->state == State::Removed)
        lines += tr("Its TTL ran out and it has not come back.");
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
    return tr("Last written at %1").arg(format::time(feed_->toWallTime(entry_->updated())));
}

} // namespace regwatch::ui
