#pragma once

#include "core/base/result.h"
#include "ui/models/trace.h"

#include <QHash>
#include <QObject>

#include <memory>

namespace regwatch::ui {

class LiveFeed;

/// Fetches traces from the feed's server. Only one request is ever under way, and what is asked for
/// meanwhile replaces what was waiting: a server cannot take back a read that it has begun.
class TraceSet : public QObject {
    Q_OBJECT

public:
    TraceSet(const LiveFeed* feed, QObject* parent);

    const QList<Trace>& traces() const { return traces_; }
    QList<Trace::Key> keys() const;
    /// Keeps what is known of those that stay.
    void setKeys(const QList<Trace::Key>& keys);
    /// What can be plotted of a register: see plottableFields().
    QList<QByteArray> fieldsOf(const QByteArray& name) const;
    /// The register with the first of those.
    Trace::Key firstKeyOf(const QByteArray& name) const { return {name, fieldsOf(name).value(0)}; }

    /// A period that ends at now() or later goes on to the server's present.
    void fetch(const Period& period, int points);
    bool isBusy() const { return request_ != nullptr; }
    /// The feed's time, on the server's clock.
    WallTime now() const;

signals:
    /// A reply is in.
    void loaded();

private:
    void fetchNext();
    void take(const HistoryQuery& query, const Result<RegisterHistory>& history);

    const LiveFeed* feed_;
    QList<Trace> traces_;
    QHash<QByteArray, QList<QByteArray>> pastFields_; ///< for a register whose value has none, or is gone
    QList<HistoryQuery> waiting_;
    std::unique_ptr<QObject> request_;
    Duration serverAhead_{};
};

} // namespace regwatch::ui
