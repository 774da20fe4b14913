#include "ui/window/history/history_view.h"

#include "ui/models/live_feed.h"
#include "ui/models/rule_thresholds.h"
#include "ui/models/trace_set.h"
#include "ui/views/register_table.h"
#include "ui/window/charts/chart_symbols.h"
#include "ui/window/charts/trace_chart.h"
#include "ui/window/history/chart_stack.h"
#include "ui/window/widgets/choice_buttons.h"
#include "ui/window/widgets/layouts.h"
#include "ui/window/widgets/throttle.h"

#include <QMenu>

namespace regwatch::ui {
namespace {

constexpr std::array<Duration, 5> historyRanges{1h, 6h, 24h, 7 * 24h, 30 * 24h};

/// A chart for each group of traces that share an axis, or for each trace.
QList<ChartStack::Chart> chartsOf(const QList<Trace>& traces, const RuleThresholds& thresholds,
                                  const Period& period, bool apart)
{
    QList<ChartStack::Chart> charts;
    QList<const Trace*> firsts;
    for (int style = 0; const Trace& trace : traces) {
        const auto fits = [&](const Trace* first) { return !apart && first->sharesAxisWith(trace); };
        const qsizetype index = std::ranges::find_if(firsts, fits) - firsts.begin();
        if (index == firsts.size()) {
            firsts += &trace;
            charts += {.spec = specFor(trace)};
        }
        auto& [spec, plots] = charts[index];
        spec.lines += {.name = trace.title(), .style = style++};
        if (spec.remark.isEmpty())
            spec.remark = trace.remark();
        plots += trace.plot(period);
        if (trace.hasNumbers())
            plots.last().thresholds = thresholds.of(trace.key());
    }
    return charts;
}

} // namespace

HistoryView::HistoryView(const LiveFeed* feed)
    : feed_(feed), traces_(new TraceSet(feed, this)), thresholds_(new RuleThresholds(feed, this)),
      stack_(new ChartStack), placeholder_(Label::paragraph(
                                  tr("Select up to eight registers in the table to compare their history."))),
      hint_(new Label({}, &Colors::dimmed)),
      ranges_(new ChoiceButtons(tr("History over %1"),
                                {tr("1 hour"), tr("6 hours"), tr("1 day"), tr("1 week"), tr("1 month")})),
      now_(flatButton(tr("Now"), tr("Go to the present and keep up with it (End)"))),
      apart_(flatButton(tr("Apart"), tr("Give each line a chart of its own"))),
      selectionThrottle_(new Throttle(this, 150ms, [this] { takeSelection(); })),
      fetchThrottle_(new Throttle(this, 200ms, [this] { fetch(); })),
      drawThrottle_(new Throttle(this, 40ms, [this] { draw(); }))
{
    useSurface(this);
    placeholder_->setAlignment(Qt::AlignCenter);
    hint_->setContentsMargins(12, 0, 12, 3);
    controls_ = boxed(makeControls());
    setLayout(column({controls_, {stack_, 1}, {placeholder_, 1}, hint_}, 0));

    connect(stack_, &ChartStack::periodRequested, this, &HistoryView::setPeriod);
    connect(traces_, &TraceSet::loaded, this, [this] {
        moveWithTime(); // the reply reaches a little further than its request
        drawThrottle_->request();
    });
    connect(thresholds_, &RuleThresholds::changed, drawThrottle_, &Throttle::request);
    connect(feed, &LiveFeed::statusChanged, this, &HistoryView::keepUp);
    connect(feed, &LiveFeed::stateChanged, fetchThrottle_, &Throttle::request);
    connect(feed, &LiveFeed::sourceChanged, this, [this] { setKeys({}); });
    showLast(24h);
}

QLayout* HistoryView::makeControls()
{
    connect(ranges_, &ChoiceButtons::chosen, this,
            [this](int index) { showLast(historyRanges.at(size_t(index))); });
    connect(now_, &QToolButton::clicked, this, [this] { showLast(period_.to - period_.from); });
    apart_->setCheckable(true);
    connect(apart_, &QToolButton::clicked, drawThrottle_, &Throttle::requestNow);
    QToolButton* zoomOut = flatButton("−", tr("Zoom out"));
    QToolButton* zoomIn = flatButton("+", tr("Zoom in"));
    connect(zoomOut, &QToolButton::clicked, this, [this] { stack_->zoom(2); });
    connect(zoomIn, &QToolButton::clicked, this, [this] { stack_->zoom(0.5); });

    QToolButton* fields = flatButton(tr("Fields"), tr("Choose the registers' fields to plot"));
    auto* menu = new QMenu(fields);
    fields->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillFieldMenu(menu); });

    QToolButton* csv = flatButton(tr("Export CSV…"), tr("Export every sample of this period"));
    connect(csv, &QToolButton::clicked, this, [this] {
        emit exportRequested(tr("Export History"), "history", historyCsvParts(traces_->traces(), period_));
    });
    QToolButton* png = flatButton(tr("Save PNG…"));
    connect(png, &QToolButton::clicked, this, [this] { ChartFrame::saveImage(charts()); });
    return row({ranges_, zoomOut, zoomIn, now_, {}, fields, apart_, csv, png}, 2, {8, 4, 8, 0});
}

void HistoryView::fillFieldMenu(QMenu* menu)
{
    menu->clear();
    const QList<Trace::Key> shown = traces_->keys();
    QList<Trace::Key> offered;
    for (const Trace::Key& key : shown) {
        for (const QByteArray& field : traces_->fieldsOf(key.name) + QList{key.field}) {
            if (!offered.contains(Trace::Key{key.name, field}))
                offered += {key.name, field};
        }
    }
    for (const Trace::Key& key : std::as_const(offered)) {
        QAction* action = menu->addAction(Trace(key).title().replace('&', "&&"), this, [this, key] {
            QList<Trace::Key> keys = traces_->keys();
            if (!keys.removeOne(key))
                keys += key;
            setKeys(keys);
        });
        action->setCheckable(true);
        action->setChecked(shown.contains(key));
        action->setEnabled(action->isChecked() ? shown.size() > 1 : shown.size() < seriesStyles);
    }
}

QWidget* HistoryView::charts() const
{
    return stack_->widget();
}

void HistoryView::focusCharts()
{
    stack_->setFocus();
}

void HistoryView::follow(const RegisterTable* table)
{
    table_ = table;
    connect(table, &RegisterTable::selectedRegistersChanged, this, [this] {
        hasNewSelection_ = true;
        selectionThrottle_->request();
    });
}

void HistoryView::takeSelection()
{
    if (!std::exchange(hasNewSelection_, false) || table_->selectedCount() == 0)
        return;
    const QList<QByteArray> names = table_->selectedNames().mid(0, seriesStyles);
    leftOut_ = table_->selectedCount() - names.size();
    // The registers that stay keep their colours, and their fields as far as there is room.
    QList<Trace::Key> keys = traces_->keys();
    keys.removeIf([&](const Trace::Key& key) { return !names.contains(key.name); });
    const auto countOf = [&](const QByteArray& name) {
        return std::ranges::count(keys, name, &Trace::Key::name);
    };
    for (const QByteArray& name : names) {
        if (countOf(name) == 0)
            keys += traces_->firstKeyOf(name);
    }
    for (qsizetype index = keys.size() - 1; keys.size() > seriesStyles; --index) {
        if (countOf(keys[index].name) > 1)
            keys.removeAt(index);
    }
    setKeys(keys);
}

void HistoryView::showRegister(const QByteArray& name, Duration length)
{
    hasNewSelection_ = false;
    leftOut_ = 0;
    setKeys({traces_->firstKeyOf(name)});
    showLast(length);
}

void HistoryView::setKeys(const QList<Trace::Key>& keys)
{
    traces_->setKeys(keys);
    fetchThrottle_->requestNow();
    drawThrottle_->requestNow();
}

void HistoryView::showLast(Duration length)
{
    setPeriod({WallTime::max() - length, WallTime::max()});
}

void HistoryView::setPeriod(const Period& period)
{
    const Duration length = period.to - period.from;
    const WallTime now = traces_->now();
    endsNow_ = period.to >= now || (endsNow_ && std::chrono::abs(period.to - period_.to) < 1ms);
    period_.to = endsNow_ ? now : std::max(period.to, now - 3650 * 24h);
    period_.from = period_.to - length;
    const auto isShown = [&](Duration range) { return endsNow_ && std::chrono::abs(range - length) < 1s; };
    ranges_->setChoice(int(std::ranges::find_if(historyRanges, isShown) - historyRanges.begin()));
    now_->setEnabled(!endsNow_);
    stack_->setEndsNow(endsNow_);
    fetchThrottle_->request();
    drawThrottle_->requestNow();
}

/// About as often as the lines move by a pixel, since a long period is much work for the server.
void HistoryView::keepUp()
{
    const Duration interval =
        endsNow_ ? std::clamp<Duration>((period_.to - period_.from) / 2000, 1s, 1min) : 1min;
    if (feed_->now() - fetchedAt_ >= interval && !traces_->isBusy())
        fetchThrottle_->request();
}

void HistoryView::moveWithTime()
{
    if (const WallTime now = traces_->now(); endsNow_)
        period_ = {now - (period_.to - period_.from), now};
}

void HistoryView::fetch()
{
    if (traces_->traces().isEmpty() || feed_->isOffline())
        return;
    fetchedAt_ = feed_->now();
    moveWithTime();
    traces_->fetch(period_, std::clamp(width(), 400, 1000));
    thresholds_->fetch();
}

void HistoryView::draw()
{
    const bool isEmpty = traces_->traces().isEmpty();
    placeholder_->setVisible(isEmpty);
    for (QWidget* widget : std::initializer_list<QWidget*>{controls_, stack_, hint_})
        widget->setVisible(!isEmpty);
    hint_->setText(
        leftOut_ > 0
            ? tr("Eight is the most: %Ln selected register(s) left out.", nullptr, int(leftOut_))
            : tr("Zoom: wheel, + and −  ·  Pan: drag, Shift+← and →  ·  Read values: point, ← and →"));
    hint_->setTone(leftOut_ > 0 ? &Colors::late : &Colors::dimmed);
    stack_->plot(chartsOf(traces_->traces(), *thresholds_, period_, apart_->isChecked()), period_);
}

} // namespace regwatch::ui
