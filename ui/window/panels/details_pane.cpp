#include "ui/window/panels/details_pane.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "ui/views/event_table.h"
#include "ui/views/register_table.h"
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
      branch_(new Label({}, &Colors::dimmed)), name_(Label::heading({}, 1.15)),
      value_(new JsonView(tr("Value"), 10)), facts_(new RegisterFacts(session->feed())),
      metadata_(new JsonView(tr("Metadata"), 6)), plot_(new ValuePlot(session)),
      events_(new EventLogModel(this)), textThrottle_(new Throttle(this, 80ms, [this] { refresh(); })),
      plotThrottle_(new Throttle(this, 1s, [this] { plot_->plot(table_->currentName()); })),
      eventThrottle_(new Throttle(this, 250ms, [this] {
          if (!table_->currentName().isEmpty())
              events_->setFilter(EventQuery{.name = table_->currentName(), .limit = 50});
      }))
{
    events_->follow(session->feed());
    events_->setFilter({});
    setAccessibleName(tr("Details"));
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);
    setMinimumWidth(fontMetrics().height() * 17);
    placeholder_->setAlignment(Qt::AlignCenter);
    branch_->setElideMode(Qt::ElideMiddle);
    name_->setElideMode(Qt::ElideMiddle);
    value_->setObjectName("value");

    metadataSection_ = boxed(column({Label::heading(tr("Metadata")), metadata_}, 4));
    // Dismiss acts without asking, and appears when a register expires. Apart from the other buttons, it
    // cannot catch a click that was meant for one of them.
    using enum Action::Kind;
    QLayout* title = column({branch_, row({{name_, 1}, makeButton(Dismiss, tr("Dismiss"))})}, 0);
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

    for (Throttle* throttle : {textThrottle_, plotThrottle_}) {
        connect(table, &RegisterTable::currentRegisterUpdated, throttle, &Throttle::request);
        // This comes with each status, once a second, which keeps the ages up to date.
        connect(session, &Session::accessChanged, throttle, &Throttle::request);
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
    list->setCompact();
    list->setSelectionMode(QAbstractItemView::NoSelection);
    list->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    list->setMinimumHeight(3 * list->verticalHeader()->defaultSectionSize());
    return list;
}

void DetailsPane::follow()
{
    events_->setFilter({});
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
    using enum Action::Kind;
    const auto applies = [entry](Action::Kind kind) {
        return entry && specOf(kind).appliesToNamed(entry->standing());
    };
    buttons_[Dismiss]->setVisible(applies(Dismiss));
    const QString title = excerpt(view(name), limits::nameBytes);
    const qsizetype cut = title.chopped(title.isEmpty() ? 0 : 1).lastIndexOf(u'.') + 1;
    branch_->setText(title.first(cut));
    name_->setText(entry ? title.sliced(cut) : tr("%1 (gone)").arg(title.sliced(cut)));
    if (!entry)
        return;

    value_->setJson(entry->shownValue());
    value_->setVisible(!entry->shownValue().isEmpty());
    metadata_->setJson(entry->metadata);
    metadataSection_->setVisible(!entry->metadata.isEmpty());
    facts_->describe(*entry);
    facts_->setEnabled(!session_->feed()->isOffline()); // stale facts are grey

    buttons_[Hold]->setVisible(!applies(Release)); // the two share a place
    buttons_[Release]->setVisible(applies(Release));
    for (const auto [kind, button] : buttons_.asKeyValueRange())
        button->setEnabled(session_->canAct() && applies(kind));
}

} // namespace regwatch::ui
