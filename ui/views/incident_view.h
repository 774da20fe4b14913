#pragma once

#include "core/base/incident.h"
#include "ui/views/flat_table.h"

namespace regwatch::ui {

class IncidentModel;

class IncidentView : public FlatTable {
    Q_OBJECT

public:
    IncidentView(IncidentModel* model, const QString& accessibleName);

    QList<Incident> selectedIncidents() const;
    /// Selects a row as a click would.
    void choose(int row);

signals:
    /// By a click or the keyboard, never because the list has changed.
    void chosen(const regwatch::Incident& incident);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitColumns();

    const IncidentModel* model_;
};

} // namespace regwatch::ui
