#include "core/alerts/announcer.h"

#include "core/service/service.h"
#include "core/text/alert_text.h"

#include <QUuid>

#include <algorithm>

namespace regwatch::alerts {

Announcer::Announcer(Service& service, AlertStorage& storage, Duration window, bool forWebhook)
    : service_(service), storage_(storage), window_(window), forWebhook_(forWebhook)
{
}

void Announcer::reset()
{
    round_.reset();
    seenChanges_.reset();
    noticed_ = nextScan_ = never;
}

bool Announcer::step()
{
    // A scan that began before an earlier command was applied would tell the same news again.
    if (!storage_.isReady())
        return false;
    if (!round_) {
        const Time now = service_.now().time;
        if (!isScanDue(now))
            return false;
        round_ = std::make_shared<Round>(AlertScan(service_.registry(), window_, now, noticed_));
        nextScan_ = never;
        ++scans_;
    }

    if (round_->scan.advance())
        return true;
    if (!round_->scan.groups().isEmpty() && !round_->recorded)
        record();
    else if (round_->scan.hasAnnouncements())
        storage_.submit(round_->scan.nextAnnouncement(),
                        [round = round_] { round->scan.dropAnnouncement(); });
    else
        finishRound();
    return true;
}

/// What a mute hides stays unannounced, so the count of those says little: only a change does.
bool Announcer::isScanDue(Time now)
{
    const Registry& registry = service_.registry();
    if (std::exchange(seenChanges_, registry.alertState().changes) != registry.alertState().changes ||
        now >= nextMuteEnd_) {
        nextMuteEnd_ = registry.mutes().nextEnd(now);
        noticed_ = std::min(noticed_, now);
        nextScan_ = std::min(nextScan_, now + window_);
    }
    if (registry.counts().unannounced == 0)
        noticed_ = nextScan_ = never;
    if (now < nextScan_)
        return false;
    noticed_ = std::min(noticed_, now);
    return true;
}

void Announcer::record()
{
    if (!round_->alert) {
        round_->alert = {QUuid::createUuid().toByteArray(QUuid::WithoutBraces), service_.now().wall,
                         round_->scan.isRestartSummary(), round_->scan.groups()};
    }
    AlertQueue queue = storage_.queue();
    const QList<Alert> givenUp = queue.add(*round_->alert, forWebhook_);
    storage_.write(queue, [round = round_, givenUp] {
        round->recorded = true;
        logAlert(needsAttention(*round->alert) ? QtWarningMsg : QtInfoMsg, "Alert", *round->alert);
        for (const Alert& alert : givenUp)
            logAlert(QtCriticalMsg, "Alert given up, too many are unsent", alert);
    });
}

void Announcer::finishRound()
{
    nextScan_ = round_->scan.lookAgain();
    if (!round_->scan.leavesUndatedChange())
        noticed_ = never;
    round_.reset();
}

} // namespace regwatch::alerts
