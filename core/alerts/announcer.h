#pragma once

#include "core/alerts/ledger.h"
#include "core/alerts/survey.h"

namespace regwatch::alerts {

/// Surveys the registry when there may be something to tell, puts the alert in the journal, and only then
/// marks its registers as announced. A crash in between repeats an alert and never loses one.
class Announcer {
public:
    /// `forWebhook`: whether the alerts are to be sent, as opposed to only shown.
    Announcer(Service& service, Ledger& ledger, Duration window, bool forWebhook);

    /// Does a slice of whatever is due. True if more is due at once.
    bool step();
    /// Forgets the work in hand and all it knew of the registry.
    void reset();

    qint64 surveys() const { return surveys_; }

private:
    struct Round {
        Survey survey;
        std::optional<Alert> alert;
        bool recorded = false;
    };

    bool isSurveyDue(Time now);
    void record();
    void finishRound();

    Service& service_;
    Ledger& ledger_;
    Duration window_;
    bool forWebhook_;

    std::shared_ptr<Round> round_; ///< shared with the command under way, which may outlast a reset
    std::optional<uint64_t> seenChanges_;
    Time nextMuteEnd_ = never;
    Time noticed_ = never;
    Time nextSurvey_ = never;
    qint64 surveys_ = 0;
};

} // namespace regwatch::alerts
