#include "ui/window/panels/open_incidents.h"

#include "core/text/alert_text.h"
#include "ui/format/format.h"
#include "ui/models/incident_model.h"
#include "ui/views/incident_view.h"
#include "ui/window/actions/action_text.h"
#include "ui/window/dialogs/confirm_dialog.h"
#include "ui/window/session.h"
#include "ui/window/widgets/choice_buttons.h"
#include "ui/window/widgets/throttle.h"

#include <QAccessible>
#include <QAction>
#include <QHeaderView>
#include <QPainter>

namespace regwatch::ui {
namespace {

bool needsAttention(const Incident& incident)
{
    return !incident.acknowledged && !incident.muted;
}

} // namespace

OpenIncidents::OpenIncidents(Session* session)
    : session_(session), model_(new IncidentModel(session->feed(), this)),
      view_(new IncidentView(model_, tr("Open incidents"))), title_(Label::heading({})),
      summary_(new Label({}, &Colors::dimmed)), expand_(flatButton(tr("Show More"))),
      acknowledgeButton_(new QToolButton), enter_(new QAction(tr("Go to &Open Incidents"), this)),
      acknowledge_(new QAction(this))
{
    const ActionText text = ActionText::of(Action::Kind::Acknowledge);
    acknowledge_->setText(text.menuEntry);
    acknowledge_->setIconText(tr("Acknowledge…"));
    acknowledge_->setShortcut(text.shortcut);
    acknowledge_->setToolTip(text.effect);
    acknowledgeButton_->setDefaultAction(acknowledge_);
    enter_->setShortcut(QKeySequence("Ctrl+I"));
    expand_->setCheckable(true);
    title_->setMinimumHeight(acknowledgeButton_->sizeHint().height());

    view_->horizontalHeader()->hide();
    view_->hideColumn(IncidentModel::OpenedColumn);
    view_->setContextMenuPolicy(Qt::ActionsContextMenu);
    view_->addAction(acknowledge_);
    heading_ = boxed(row({title_, {summary_, 1}, expand_, acknowledgeButton_}, 10, {8, 2, 8, 2}));
    setLayout(column({heading_, view_}, 0));

    connect(expand_, &QToolButton::toggled, this, &OpenIncidents::refresh);
    connect(acknowledge_, &QAction::triggered, this, &OpenIncidents::acknowledge);
    connect(view_, &IncidentView::activated, acknowledge_, &QAction::trigger);
    connect(enter_, &QAction::triggered, this, [this] {
        view_->setFocus();
        view_->choose(0);
    });
    connect(model_, &IncidentModel::updated, this, &OpenIncidents::refresh);
    auto* throttle = new Throttle(this, 0ms, [this] {
        model_->refresh();
        refresh();
    });
    connect(session, &Session::accessChanged, throttle, &Throttle::request); // which comes with each status
}

void OpenIncidents::refresh()
{
    const int count = model_->rowCount();
    const int rowHeight = view_->verticalHeader()->defaultSectionSize();
    const int usualRows = std::max(2, window()->height() / (9 * rowHeight));
    view_->setVisible(count > 0);
    view_->setFixedHeight(rowHeight * std::min(count, expand_->isChecked() ? usualRows * 3 : usualRows));
    expand_->setVisible(count > usualRows);
    acknowledgeButton_->setVisible(count > 0);
    acknowledge_->setEnabled(count > 0 && session_->canAct());
    enter_->setEnabled(count > 0);
    summarise();
}

void OpenIncidents::summarise()
{
    const LiveFeed* feed = session_->feed();
    const QList<Incident>& incidents = model_->incidents();
    const auto waiting = std::ranges::count_if(incidents, needsAttention);
    const bool isGrave = std::ranges::any_of(incidents, [](const Incident& incident) {
        return needsAttention(incident) && IncidentModel::isGrave(incident);
    });
    const bool isKnown = model_->isLoaded() && !feed->isOffline();
    const Tone tone = !isKnown || waiting == 0 ? nullptr : isGrave ? &Colors::critical : &Colors::late;

    const qint64 total = model_->isPartial() ? feed->status().incidents : incidents.size();
    const auto muted = std::ranges::count(incidents, true, &Incident::muted);
    const bool countsMutedApart = muted < total; // maintenance adds to no red count
    QString title = tr("%Ln open incident(s)", nullptr, int(countsMutedApart ? total - muted : total));
    QStringList parts;
    if (!isKnown && incidents.isEmpty()) {
        title = tr("Incidents are not known without the server");
    } else if (incidents.isEmpty()) {
        title = "✓ " + tr("No open incidents");
        if (feed->status().missing > 0)
            parts +=
                tr("Silent, but muted or not yet overdue: %1").arg(format::count(feed->status().missing));
    } else {
        if (const qint64 count = model_->isPartial() ? feed->status().unacknowledged : waiting; count > 0)
            parts += tr("%1 not acknowledged").arg(format::count(count));
        if (muted > 0)
            parts += (countsMutedApart ? tr("+%1 muted") : tr("%1 muted")).arg(format::count(muted));
        if (model_->isPartial())
            parts += tr("only the newest %1 are listed").arg(format::count(incidents.size()));
        if (!isKnown)
            parts += tr("stale");
    }
    title_->say(title, !isKnown ? &Colors::dimmed : incidents.isEmpty() ? &Colors::ok : tone);
    summary_->setText(parts.join("  ·  "));
    setAccessibleName(title);
    if (std::exchange(tone_, tone) == tone)
        return;
    update();
    if (tone) {
        QAccessibleEvent alert(this, QAccessible::Alert);
        QAccessible::updateAccessibility(&alert);
    }
}

/// The selected incidents or else the most urgent, which the dialog names.
void OpenIncidents::acknowledge()
{
    QList<Incident> incidents = view_->selectedIncidents();
    if (incidents.isEmpty())
        incidents = model_->incidents().first(1);
    Target target;
    for (const Incident& incident : std::as_const(incidents))
        target.names += QByteArray::number(incident.id);
    if (const Incident& first = incidents.first(); target.isSingle()) {
        target.description = incidentLine(first);
        if (first.acknowledged)
            target.description +=
                '\n' + tr("This replaces: %1").arg(format::acknowledgement(first.acknowledged));
    }
    (new ConfirmDialog(session_, Action::Kind::Acknowledge, std::move(target), this))->open();
}

void OpenIncidents::paintEvent(QPaintEvent*)
{
    if (tone_)
        QPainter(this).fillRect(heading_->geometry(), Colors::of(palette()).tint(colorOf(tone_, palette())));
}

} // namespace regwatch::ui
