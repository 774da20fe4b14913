#pragma once

#include "core/base/limits.h"
#include "ui/models/live_feed.h"

#include <QPointF>
#include <QStringList>

namespace regwatch::ui {

/// The recent numbers, booleans and objects of every register of a feed, within one memory budget: when that
/// is spent, the oldest values go. Make it before the feed has a source.
class ValueHistory : public QObject {
    Q_OBJECT

public:
    /// A stretch in which the register was alive and watched. x is in milliseconds since 1970, as
    /// QDateTimeAxis wants it; false is 0 and true is 1.
    using Segment = QList<QPointF>;

    explicit ValueHistory(const LiveFeed* feed, QObject* parent = nullptr, size_t budget = 32 * limits::MiB);

    /// What can be plotted of a register's present value: one empty text for a number or a boolean, the
    /// paths of an object's numbers and booleans ("power.watts"), or nothing.
    QStringList fields(const QByteArray& name) const;
    /// One field over time, oldest first, thinned to about `maxPoints` with its peaks kept. That of an
    /// active register reaches to the feed's now().
    QList<Segment> series(const QByteArray& name, const QString& field = {}, int maxPoints = 500) const;

private:
    const LiveFeed* feed_;
};

} // namespace regwatch::ui
