#include "ui/window/panels/activity_pane.h"

#include "ui/window/charts/metric_charts.h"
#include "ui/window/panels/alert_list.h"
#include "ui/window/panels/closed_incidents.h"
#include "ui/window/panels/event_pane.h"
#include "ui/window/panels/refusal_list.h"
#include "ui/window/session.h"
#include "ui/window/widgets/choice_buttons.h"
#include "ui/window/widgets/layouts.h"

#include <QStackedLayout>
#include <QTabBar>

namespace regwatch::ui {

ActivityPane::ActivityPane(Session* session)
    : tabs_(new QTabBar),
      spans_(new ChoiceButtons(tr("Charts over %1"), {tr("5 min"), tr("1 hour"), tr("1 day")})),
      events_(new EventPane(session->events())), closedIncidents_(new ClosedIncidents(session->feed()))
{
    for (const auto topic : {MetricCharts::Topic::Lifecycle, MetricCharts::Topic::Load}) {
        auto* charts = new MetricCharts(session->feed(), topic);
        connect(charts, &MetricCharts::branchChosen, this, &ActivityPane::branchChosen);
        connect(spans_, &ChoiceButtons::chosen, charts, [charts](int span) { charts->showSpan(Span(span)); });
        pages_ += charts;
    }
    pages_ += {events_, new AlertList(session->feed()), closedIncidents_};
    auto* refusals = new RefusalList(session->feed());
    connect(refusals, &RefusalList::registerChosen, events_, &EventPane::registerChosen);
    pages_ += refusals;

    tabs_->setAccessibleName(tr("Charts, events and alerts"));
    tabs_->setExpanding(false);
    auto* stack = new QStackedLayout;
    setLayout(column({row({tabs_, {}, spans_}, 0, {2, 0, 8, 0}), hairline(), {stack, 1}}, 0));
    for (int page = 0; page < PageCount; ++page) {
        tabs_->addTab(nameOf(Page(page)));
        stack->addWidget(pages_[page]);
    }

    connect(tabs_, &QTabBar::currentChanged, this, [this, stack](int page) {
        stack->setCurrentIndex(page);
        spans_->setVisible(page < Events);
    });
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

QWidget* ActivityPane::charts() const
{
    return page() < Events ? pages_[page()] : nullptr;
}

Span ActivityPane::span() const
{
    return Span(spans_->choice());
}

void ActivityPane::setSpan(Span span)
{
    span = std::min(span, Span::Day);
    spans_->setChoice(int(span));
    emit spans_->chosen(int(span));
}

} // namespace regwatch::ui
