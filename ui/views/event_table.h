#pragma once

#include "ui/views/flat_table.h"

#include <QTimer>

namespace regwatch::ui {

class EventLogModel;

/// A list of events, newest first. Once scrolled away from the top, it stays on the rows being read.
/// Scrolling down loads older events, and the top is always the present.
class EventTable : public FlatTable {
    Q_OBJECT

public:
    EventTable(EventLogModel* model, const QString& accessibleName);

    /// For the events of one register in a narrow pane: no titles or names, and details that wrap.
    void setCompact();

signals:
    void registerChosen(const QByteArray& name);

protected:
    void rowsInserted(const QModelIndex& parent, int first, int last) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void fitToContents();

    QTimer fitTimer_;
};

} // namespace regwatch::ui
