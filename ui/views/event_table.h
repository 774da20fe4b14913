#pragma once

#include <QTableView>

namespace regwatch::ui {

class EventLogModel;

/// A list of events, newest first. Once scrolled away from the top, it stays on the rows being read.
class EventTable : public QTableView {
    Q_OBJECT

public:
    EventTable(EventLogModel* model, const QString& accessibleName);

signals:
    void registerChosen(const QByteArray& name);

protected:
    void rowsInserted(const QModelIndex& parent, int first, int last) override;
};

} // namespace regwatch::ui
