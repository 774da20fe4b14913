#include "ui/window/panels/activity_pane.h"

#include "ui/window/charts/metric_charts.h"
#include "ui/window/panels/alert_list.h"
#include "ui/window/panels/closed_incidents.h"
#include "ui/window/panels/event_pane.h"
#include "ui/window/panels/refusal_list.h"
#include "ui/window/session.h"
#include "ui/window/widgets/layouts.h"

#include <QButtonGroup>
#include <QStackedLayout>
#include <QTabBar>
#include <QToolButton>

namespace regwatch::ui {

ActivityPane::ActivityPane(Session* session)
    : tabs_(new QTabBar), spans_(new QButtonGroup(this)), events_(new EventPane(session->events())),
      closedIncidents_(new ClosedIncidents(session->feed()))
{
    for (const auto topic : {MetricCharts::Topic::Lifecycle, MetricCharts::Topic::Load}) {
        auto* charts = new MetricCharts(session->feed(), topic);
        connect(charts, &MetricCharts::branchChosen, this, &ActivityPane::branchChosen);
        connect(spans_, &QButtonGroup::idClicked, charts,
                [charts](int span) { charts->showSpan(Span(span)); });
        pages_ += charts;
    }
    pages_ += {events_, new AlertList(session->feed()), closedIncidents_};
    auto* refusals = new RefusalList(session->feed());
    connect(refusals, &RefusalList::registerChosen, events_, &EventPane::registerChosen);
    pages_ += refusals;

    tabs_->setAccessibleName(tr("Charts, events and alerts"));
    tabs_->setExpanding(false);
    QWidget* spanButtons = makeSpanButtons();
    auto* stack = new QStackedLayout;
    setLayout(column(
        {row({tabs_, {}, spanButtons, events_->controls(), closedIncidents_->controls()}, 0, {2, 0, 8, 0}),
         hairline(),
         {stack, 1}},
        0));
    for (int page = 0; page < PageCount; ++page) {
        tabs_->addTab(nameOf(Page(page)));
        stack->addWidget(pages_[page]);
    }

    const auto turnTo = [=, this](int page) {
        stack->setCurrentIndex(page);
        spanButtons->setVisible(page < Events);
        events_->controls()->setVisible(page == Events);
        closedIncidents_->controls()->setVisible(page == Incidents);
    };
    connect(tabs_, &QTabBar::currentChanged, this, turnTo);
    turnTo(Lifecycle);
}

QWidget* ActivityPane::makeSpanButtons()
{
    QBoxLayout* buttons = row({}, 2);
    for (const auto& [span, text] :
         {std::pair(Span::FiveMinutes, tr("5 min")), {Span::Hour, tr("1 hour")}, {Span::Day, tr("1 day")}}) {
        auto* button = new QToolButton;
        button->setText(text);
        button->setAccessibleName(tr("Charts over %1").arg(text));
        button->setAutoRaise(true);
        button->setCheckable(true);
        button->setChecked(span == Span::FiveMinutes);
        spans_->addButton(button, int(span));
        buttons->addWidget(button);
    }
    return boxed(buttons);
}

QString ActivityPane::nameOf(Page page)
{
    switch (page) {
    case Lifecycle:
        return tr("Lifecycle");
    case Load:
        return tr("Load");
    case Events:
        return tr("Events");
    case Alerts:
        return tr("Alerts");
    case Incidents:
        return tr("Closed Incidents");
    case Refusals:
        return tr("Refusals");
    case PageCount:
        break;
    }
    return {};
}

ActivityPane::Page ActivityPane::page() const
{
    return Page(tabs_->currentIndex());
}

void ActivityPane::setPage(Page page)
{
    tabs_->setCurrentIndex(page);
}

Span ActivityPane::span() const
{
    return Span(spans_->checkedId());
}

void ActivityPane::setSpan(Span span)
{
    if (QAbstractButton* button = spans_->button(int(span)))
        button->click();
}

} // namespace regwatch::ui
