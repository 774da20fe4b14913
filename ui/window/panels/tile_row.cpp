#include "ui/window/panels/tile_row.h"

#include "ui/format/format.h"
#include "ui/models/live_feed.h"
#include "ui/window/charts/sample_history.h"
#include "ui/window/widgets/layouts.h"
#include "ui/window/widgets/throttle.h"
#include "ui/window/widgets/tile.h"

namespace regwatch::ui {

TileRow::TileRow(const LiveFeed* feed) : feed_(feed)
{
    useSurface(this);
    tileRow_ = row({}, 0, {2, 2, 2, 2});
    setLayout(column({tileRow_, hairline()}, 0));
    add(Active, tr("Live registers"), tr("Registers that consumers can read now."));
    add(Missing, tr("Silent"),
        tr("Registers whose TTL ran out and that are neither back nor dismissed. Muted ones are counted "
           "apart."));
    add(Ratio, tr("Expiration ratio"),
        tr("Registers expired ÷ registers created, in all. A high ratio points at TTLs that are too short, "
           "an unreliable network or failing providers."));
    add(Created, tr("Created / s"),
        tr("Registers that were new or back, per second, over the last ten seconds."));
    add(Expired, tr("Expired / s"),
        tr("Registers that fell silent or expired, per second, over the last ten seconds."));
    add(Updates, tr("Updates / s"), tr("Writes by providers per second, over the last ten seconds."));
    add(Reads, tr("Reads / s"), tr("Reads by consumers per second, over the last ten seconds."));
    add(AverageTtl, tr("Average TTL"), tr("The mean TTL of the live registers."));

    auto* throttle = new Throttle(this, 0ms, [this] { refresh(); });
    connect(feed, &LiveFeed::statusChanged, throttle, [feed, throttle] {
        if (!feed->isPaused())
            throttle->request();
    });
    connect(feed, &LiveFeed::stateChanged, throttle, &Throttle::request);
}

void TileRow::add(Figure figure, const QString& title, const QString& definition)
{
    auto* tile = tiles_[figure] = new Tile(title);
    tile->setToolTip(format::toolTip(definition));
    tile->setAccessibleDescription(definition);
    connect(tile, &Tile::clicked, this, [this, figure] { emit chosen(figure); });
    tileRow_->addWidget(tile, 1);
}

void TileRow::refresh()
{
    const bool isStale = feed_->isOffline();
    const auto set = [&](Figure figure, const QString& text, const QString& note, Tone tone = nullptr) {
        if (!feed_->hasStatus())
            tiles_[figure]->setFigure("–", {}, &Colors::dimmed);
        else
            tiles_[figure]->setFigure(text, isStale ? tr("stale") : note, isStale ? &Colors::dimmed : tone);
    };
    const auto total = [](qint64 count) { return tr("%1 since start").arg(format::compactCount(count)); };

    const Status& status = feed_->status();
    const Sample& now = status.current;
    const double recent =
        shareExpired(double(status.recentlyExpired), double(status.recentlyCreated), now.registers);
    set(Active, format::count(now.registers), tr("of %1 listed").arg(format::count(feed_->rows().size())));
    const MissingCounts missing = feed_->missing();
    QStringList notes;
    if (missing.muted > 0)
        notes += tr("+%1 muted").arg(format::compactCount(missing.muted));
    if (status.flapping > 0 || notes.isEmpty())
        notes += tr("%1 flapping").arg(format::compactCount(status.flapping));
    set(Missing, format::count(missing.unmuted), notes.join(u" · "),
        missing.unmuted > 0 ? &Colors::critical : nullptr);
    set(Ratio, format::percent(expirationRatio(status.expired, status.created)),
        tr("%1 in last 5 min").arg(format::percent(recent)));
    const auto inAll = [](qint64 count) { return tr("%1 in all").arg(format::compactCount(count)); };
    set(Created, format::rate(now.creationRate), inAll(status.created));
    set(Expired, format::rate(now.expirationRate), inAll(status.expired));
    set(Updates, format::rate(now.updateRate), total(status.updates));
    set(Reads, format::rate(now.readRate), total(status.reads));
    set(AverageTtl,
        now.averageTtlSeconds == 0 ? "–" : format::duration(Duration(qint64(now.averageTtlSeconds * 1e6))),
        tr("grace period %1").arg(format::duration(status.grace)));
}

} // namespace regwatch::ui
