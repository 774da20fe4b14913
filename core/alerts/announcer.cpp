#include "core/alerts/announcer.h"

#include "core/service/service.h"
#include "core/wire/alert_text.h"

#include <QUuid>

#include <algorithm>

namespace regwatch::alerts {

Announcer::Announcer(Service& service, Ledger& ledger, Duration window, bool forWebhook)
    : service_(service), ledger_(ledger), window_(window), forWebhook_(forWebhook)
{
}

void Announcer::reset()
{
    round_.reset();
    seenChanges_.reset();
    noticed_ = nextSurvey_ = never;
}

bool Announcer::step()
{
    // A survey that began before an earlier command was applied would tell the same news again.
    if (!ledger_.isReady())
        return false;
    if (!round_) {
        const Time now = service_.now().time;
        if (!isSurveyDue(now))
            return false;
        round_ = std::make_shared<Round>(Survey(service_.registry(), window_, now, noticed_));
        nextSurvey_ = never;
        ++surveys_;
    }

    if (round_->survey.advance())
        return true;
    if (!round_->survey.groups().isEmpty() && !round_->recorded)
        record();
    else if (round_->survey.hasAnnouncements())
        ledger_.submit(round_->survey.nextAnnouncement(),
                       [round = round_] { round->survey.dropAnnouncement(); });
    else
        finishRound();
    return true;
}

/// What a mute hides stays unannounced, so the count of those says little: only a change does.
bool Announcer::isSurveyDue(Time now)
{
    const Registry& registry = service_.registry();
    if (std::exchange(seenChanges_, registry.alertChanges()) != registry.alertChanges() ||
        now >= nextMuteEnd_) {
        nextMuteEnd_ = registry.mutes().nextEnd(now);
        noticed_ = std::min(noticed_, now);
        nextSurvey_ = std::min(nextSurvey_, now + window_);
    }
    if (registry.tally().unannounced == 0)
        noticed_ = nextSurvey_ = never;
    if (now < nextSurvey_)
        return false;
    noticed_ = std::min(noticed_, now);
    return true;
}

void Announcer::record()
{
    if (!round_->alert) {
        round_->alert = {QUuid::createUuid().toByteArray(QUuid::WithoutBraces), service_.now().wall,
                         round_->survey.isRestartSummary(), round_->survey.groups()};
    }
    Journal journal = ledger_.journal();
    const QList<Alert> givenUp = journal.add(*round_->alert, forWebhook_);
    ledger_.write(journal, [round = round_, givenUp] {
        round->recorded = true;
        logAlert(wire::isBadNews(*round->alert) ? QtWarningMsg : QtInfoMsg, "Alert", *round->alert);
        for (const Alert& alert : givenUp)
            logAlert(QtCriticalMsg, "Alert given up, too many are unsent", alert);
    });
}

void Announcer::finishRound()
{
    nextSurvey_ = round_->survey.lookAgain();
    if (!round_->survey.leavesUndatedNews())
        noticed_ = never;
    round_.reset();
}

} // namespace regwatch::alerts
