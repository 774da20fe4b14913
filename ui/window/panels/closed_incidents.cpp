#include "ui/window/panels/closed_incidents.h"

#include "core/text/timestamp.h"
#include "ui/format/format.h"
#include "ui/models/incident_model.h"
#include "ui/models/live_feed.h"
#include "ui/views/incident_view.h"
#include "ui/window/widgets/label.h"
#include "ui/window/widgets/layouts.h"
#include "ui/window/widgets/throttle.h"

#include <QLineEdit>
#include <QRegularExpression>

namespace regwatch::ui {

ClosedIncidents::ClosedIncidents(const LiveFeed* feed)
    : model_(new IncidentModel(feed, this)), view_(new IncidentView(model_, tr("Closed incidents"))),
      remark_(new Label), throttle_(new Throttle(this, 150ms, [this] { model_->refresh(); })),
      from_(makeTimeField("incidentsFrom", tr("From"), "7d")),
      to_(makeTimeField("incidentsTo", tr("To"), "2027-01-31"))
{
    useSurface(this);
    view_->setSelectionMode(QAbstractItemView::SingleSelection);
    remark_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    setLayout(column({row({from_, to_, {remark_, 1}}, 6, {8, 4, 8, 0}), {view_, 1}}, 0));
    connect(model_, &IncidentModel::updated, this, &ClosedIncidents::describe);
    connect(feed, &LiveFeed::statusChanged, throttle_, &Throttle::request);
    applyFilter();
}

QLineEdit* ClosedIncidents::makeTimeField(const QString& name, const QString& title, const QString& example)
{
    auto* field = new QLineEdit;
    field->setObjectName(name);
    field->setAccessibleName(title);
    field->setPlaceholderText(tr("%1, like %2").arg(title, example));
    field->setToolTip(format::toolTip(tr("A date, a date and a time, or how long ago")));
    field->setClearButtonEnabled(true);
    field->setFixedWidth(fontMetrics().height() * 12);
    connect(field, &QLineEdit::textChanged, this, &ClosedIncidents::applyFilter);
    return field;
}

void ClosedIncidents::setBranch(const QByteArray& branch)
{
    branch_ = branch;
    applyFilter();
}

void ClosedIncidents::applyFilter()
{
    IncidentQuery query{.state = IncidentQuery::State::Closed, .branch = branch_};
    try {
        if (!from_->text().trimmed().isEmpty())
            query.from = parseTypedTime(from_->text().toStdString(), wallNow());
        const QString to = to_->text().trimmed();
        if (QRegularExpression(R"(^\d{4}-\d\d-\d\d$)").match(to).hasMatch()) // that day is in the period
            query.to = parseTypedTime((to + " 23:59:59").toStdString(), wallNow());
        else if (!to.isEmpty())
            query.to = parseTypedTime(to.toStdString(), wallNow());
        if (query.from > query.to)
            throw Error(tr("The period ends before it begins."));
        problem_.clear();
        model_->setQuery(query);
        throttle_->request();
    } catch (const Error& error) {
        problem_ = error.message();
    }
    describe();
}

void ClosedIncidents::describe()
{
    const int count = model_->rowCount();
    QString remark = model_->isPartial()
                         ? tr("Only the newest %1 are listed. Choose a branch or a period to see others.")
                               .arg(format::count(count))
                         : tr("%Ln closed incident(s)", nullptr, count);
    if (!branch_.isEmpty())
        remark.prepend(format::branch(branch_) + "  ·  ");
    remark_->setText(!problem_.isEmpty() ? problem_ : model_->isLoaded() ? remark : QString());
    remark_->setTone(problem_.isEmpty() ? &Colors::dimmed : &Colors::critical);
}

} // namespace regwatch::ui
