#include "core/service/incident_timer.h"

#include "core/service/service.h"
#include "core/text/alert_text.h"

#include <QPointer>
#include <QUuid>

namespace regwatch {

namespace {

constexpr Duration longestStep = 200ms;
constexpr Duration troubleReportInterval = 500ms;

/// In full, a line for each group, since the log is the one channel that is always there.
void logAlert(const Alert& alert)
{
    for (const AlertGroup& group : alert.groups) {
        const QString line = alertLine(group, {QLocale(QLocale::English)});
        if (isBadNews(group))
            qCWarning(serverLog, "Alert: id=%s %s", alert.id.constData(), qUtf8Printable(line));
        else
            qCInfo(serverLog, "Alert: id=%s %s", alert.id.constData(), qUtf8Printable(line));
    }
}

} // namespace

IncidentTimer::IncidentTimer(Service& service) : service_(service), heardUntil_(service.now().time)
{
    connect(&service, &Service::submitting, this, &IncidentTimer::noticeBlindSpot);
    // Looking at a few times now and then costs the writes nothing, as a signal for each would.
    const auto pause = std::chrono::ceil<std::chrono::milliseconds>(
        std::clamp<Duration>(service.options().policy.alertWindow / 20, 2ms, longestStep));
    timer_.setSingleShot(true);
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.callOnTimeout(this, [this, pause] {
        timer_.start(pause);
        if (step())
            timer_.start(0);
    });
    timer_.start(0);
}

IncidentTimer::~IncidentTimer()
{
    noticeBlindSpot();
    service_.store().submit({Command::Kind::Review}, {});
}

void IncidentTimer::noticeBlindSpot()
{
    const Time now = service_.now().time;
    const Store& store = service_.store();
    if (store.refusesWrites())
        unreported_ = Trouble::StoreRefused;
    else if (unreported_ == Trouble::None && now - heardUntil_ > longestPause)
        unreported_ = Trouble::Stalled;
    if (unreported_ == Trouble::None)
        heardUntil_ = now;
    if (unreported_ == Trouble::None || reporting_ || now - heardUntil_ < longestStep / 2)
        return;

    reporting_ = true;
    const std::string problem = store.problem().toStdString();
    service_.store().submit(
        {.type = Command::Kind::ReportTrouble, .note = problem, .trouble = unreported_, .since = heardUntil_},
        [self = QPointer(this)](const Outcome& outcome) {
            if (!self)
                return;
            self->reporting_ = false;
            if (!outcome.refusal) {
                self->unreported_ = Trouble::None;
                self->heardUntil_ = self->service_.registry().time();
            }
        });
}

bool IncidentTimer::step()
{
    noticeBlindSpot();
    if (submitting_)
        return false;
    const Time now = service_.now().time;
    if (now >= nextTroubleReport_) {
        for (const auto& [trouble, cause] : service_.troubles()) {
            nextTroubleReport_ = now + troubleReportInterval;
            service_.submit({.type = Command::Kind::ReportTrouble,
                             .items = {{view(trouble.second)}},
                             .note = view(cause.toUtf8()),
                             .trouble = trouble.first});
        }
    }
    if (!service_.store().leads())
        return false;

    IncidentTracker& incidents = service_.incidents();
    // The alert goes first: in a flood there is always another name to review. Even a Review without names
    // moves the stored time, which is where the blind spot of a crash begins.
    if (incidents.isNotifyDue(now))
        submit({.type = Command::Kind::Notify,
                .note = view(QUuid::createUuid().toByteArray(QUuid::WithoutBraces))});
    else if (const auto names = incidents.namesToReview(now);
             !names.empty() ||
             (service_.registry().storedBytes() > 0 && now - service_.registry().time() >= 1s))
        submit(Command::onNames(Command::Kind::Review, names));
    return !submitting_ && incidents.isReviewDue(now) && service_.store().problem().isEmpty();
}

/// One at a time, or a shared store would be sent the same work again before it has answered.
void IncidentTimer::submit(const Command& command)
{
    submitting_ = true;
    service_.submit(
        command, [self = QPointer(this), alertId = toBytes(command.note)](const Outcome& outcome) {
            if (!self)
                return;
            self->submitting_ = false;
            if (const auto& messages = self->service_.incidents().outbox().recent();
                !messages.empty() && messages.back().alert.id == alertId)
                logAlert(messages.back().alert);
            if (!outcome.refusal && self->service_.incidents().isReviewDue(self->service_.now().time))
                self->timer_.start(0);
        });
}

} // namespace regwatch
