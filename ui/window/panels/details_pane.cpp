#include "ui/window/panels/details_pane.h"

#include "core/base/text.h"
#include "ui/views/event_table.h"
#include "ui/views/register_table.h"
#include "ui/views/row_delegate.h"
#include "ui/window/panels/register_facts.h"
#include "ui/window/panels/value_plot.h"
#include "ui/window/session.h"
#include "ui/window/widgets/json_view.h"
#include "ui/window/widgets/layouts.h"
#include "ui/window/widgets/throttle.h"

#include <QHeaderView>
#include <QToolButton>

namespace regwatch::ui {

DetailsPane::DetailsPane(Session* session, const RegisterTable* table)
    : session_(session), table_(table),
      placeholder_(Label::paragraph(tr("Select a register to see its value, history and events."))),
      name_(Label::heading({}, 1.15)), value_(new JsonView(tr("Value"), 10)),
      facts_(new RegisterFacts(session->feed())), metadata_(new JsonView(tr("Metadata"), 6)),
      plot_(new ValuePlot(session)), events_(new EventLogModel(this)),
      textThrottle_(new Throttle(this, 80ms, [this] { refresh(); })),
      plotThrottle_(new Throttle(this, 1s, [this] { plot_->plot(table_->currentName()); })),
      eventThrottle_(new Throttle(this, 250ms, [this] { fetchEvents(); }))
{
    setAccessibleName(tr("Details"));
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);
    setMinimumWidth(fontMetrics().height() * 17);
    placeholder_->setAlignment(Qt::AlignCenter);
    name_->setElideMode(Qt::ElideMiddle);
    value_->setObjectName("value");

    metadataSection_ = boxed(column({Label::heading(tr("Metadata")), metadata_}, 4));
    // Dismiss asks nothing, so it must not come to lie where another button was when the register expires.
    using enum Action::Kind;
    QLayout* title = row({{name_, 1}, makeButton(Dismiss, tr("Dismiss"))});
    QLayout* buttons = row({makeButton(Set, tr("Set…")),
                            makeButton(Hold, tr("Hold…")),
                            makeButton(Release, tr("Release")),
                            makeButton(Request, tr("Request…")),
                            {}},
                           4);
    name_->setMinimumHeight(buttons_[Dismiss]->sizeHint().height());
    liveSections_ = boxed(column({buttons, value_, facts_, plot_, metadataSection_}, 12));
    contents_ = boxed(column(
        {title, liveSections_, {column({Label::heading(tr("Events")), {makeEventList(), 1}}, 2), 1}}, 8));
    setWidget(boxed(column({placeholder_, contents_}, 0, {12, 8, 12, 4})));
    useSurface(widget());

    connect(table, &RegisterTable::currentNameChanged, this, &DetailsPane::follow);
    connect(session->feed(), &LiveFeed::sourceChanged, this, &DetailsPane::follow);
    connect(session->feed(), &LiveFeed::stateChanged, eventThrottle_, &Throttle::request);
    connect(session->feed(), &LiveFeed::eventsArrived, this, &DetailsPane::noteEvents);
    for (Throttle* throttle : {textThrottle_, plotThrottle_}) {
        connect(table, &RegisterTable::currentRegisterUpdated, throttle, &Throttle::request);
        connect(session, &Session::accessChanged, throttle,
                &Throttle::request); // each second, which moves the times on
    }
}

QWidget* DetailsPane::makeButton(Action::Kind kind, const QString& text)
{
    auto* button = new QToolButton;
    button->setText(text);
    button->setMinimumWidth(1); // rather shorten the text than widen the pane
    connect(button, &QToolButton::clicked, this,
            [this, kind] { emit actionRequested(kind, table_->currentName()); });
    return buttons_[kind] = button;
}

QWidget* DetailsPane::makeEventList()
{
    auto* list = new EventTable(events_, tr("Events of this register"));
    list->setItemDelegate(new RowDelegate(0, list));
    list->horizontalHeader()->hide();
    list->hideColumn(EventLogModel::NameColumn);
    for (const int column : {EventLogModel::TimeColumn, EventLogModel::EventColumn})
        list->horizontalHeader()->setSectionResizeMode(column, QHeaderView::ResizeToContents);
    list->setSelectionMode(QAbstractItemView::NoSelection);
    list->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    list->setMinimumHeight(3 * list->verticalHeader()->defaultSectionSize());
    return list;
}

void DetailsPane::follow()
{
    eventRequest_.reset();
    events_->clear();
    textThrottle_->requestNow();
    plotThrottle_->requestNow();
    eventThrottle_->request();
}

void DetailsPane::refresh()
{
    const QByteArray& name = table_->currentName();
    const Register* entry = table_->currentRegister();
    placeholder_->setVisible(name.isEmpty());
    contents_->setVisible(!name.isEmpty());
    liveSections_->setVisible(entry != nullptr);
    buttons_[Action::Kind::Dismiss]->setVisible(entry && entry->missing);
    const QString title = excerpt(view(name), limits::nameBytes);
    name_->setText(entry ? title : tr("%1 (gone)").arg(title));
    if (!entry)
        return;

    value_->setJson(entry->shownValue());
    metadata_->setJson(entry->metadata);
    metadataSection_->setVisible(!entry->metadata.isEmpty());
    facts_->describe(*entry);
    facts_->setEnabled(!session_->feed()->isOffline()); // stale facts are grey

    const bool isActive = entry->state == State::Active;
    buttons_[Action::Kind::Hold]->setVisible(entry->held.isEmpty());
    buttons_[Action::Kind::Release]->setVisible(!entry->held.isEmpty());

    for (const auto [kind, button] : buttons_.asKeyValueRange()) {
        const bool needsActive = kind == Action::Kind::Hold || kind == Action::Kind::Request;
        button->setEnabled(session_->canAct() && (isActive || !needsActive));
    }
}

void DetailsPane::noteEvents(const EventPage& page)
{
    const auto isOurs = [this](const Event& event) { return event.name == table_->currentName(); };
    if (page.gap || std::ranges::any_of(page.events, isOurs))
        eventThrottle_->request();
}

/// From the server, since the window's own log may not reach back to a quiet register's last event.
void DetailsPane::fetchEvents()
{
    Source* source = session_->feed()->source();
    if (!source || table_->currentName().isEmpty())
        return;
    eventRequest_ = std::make_unique<QObject>();
    source->fetchEvents({.name = table_->currentName(), .limit = 50, .newest = true}, eventRequest_.get(),
                        [this](const Result<EventPage>& page) {
                            if (!page)
                                return;
                            const Event* newest = events_->rowCount() > 0 ? events_->eventAt(0) : nullptr;
                            EventPage news{.events = page->events};
                            if (const qsizetype known = newest ? news.events.indexOf(*newest) : -1;
                                known >= 0)
                                news.events.remove(0, known + 1);
                            else
                                events_->clear();
                            events_->append(news);
                        });
}

} // namespace regwatch::ui
