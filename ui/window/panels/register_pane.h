#pragma once

#include "ui/models/row_filter.h"

#include <QWidget>

namespace regwatch::ui {

class Banner;
class BranchTree;
class FilterBar;
class IncidentModel;
class RegisterModel;
class RegisterTable;
class SavedFilters;
class Session;

/// The table below its filter bar, narrowed to the branch that is chosen in a tree, or to an incident.
class RegisterPane : public QWidget {
    Q_OBJECT

public:
    RegisterPane(Session* session, BranchTree* tree);

    RegisterModel* model() const { return model_; }
    FilterBar* filterBar() const { return filterBar_; }
    RegisterTable* table() const { return table_; }
    SavedFilters* savedFilters() const { return savedFilters_; }

    /// For a narrow place: leaves out what is seldom needed, unless it is in use.
    void setCompact(bool isCompact);
    /// With the branch, and without the incident on show.
    RowFilter filter() const;
    void setFilter(const RowFilter& filter);
    /// Drops every other filter.
    void showOnly(StateFilter state, const QByteArray& branch = {});
    /// Sets the filter of the last run, and says so until the operator changes it.
    void restoreFilter(const RowFilter& filter);
    /// Selects a register, changing the filter if that hides it. False if there is no such register.
    bool reveal(const QByteArray& name);
    /// Sets the branch and the filters aside, until the operator goes back. A closed incident no longer knows
    /// its registers, so the table then shows its branch.
    void showIncident(const Incident& incident);
    /// Notices when the incident on show changes or closes.
    void followIncident(const IncidentModel& open);

signals:
    void filterChanged();
    void incidentLeft();

private:
    void selectMatch();
    void leaveIncident();
    void applyFilter();
    QString countText() const;

    BranchTree* tree_;
    RegisterModel* model_;
    FilterBar* filterBar_;
    RegisterTable* table_;
    QWidget* extras_; ///< of the toolbar
    Banner* incidentBanner_;
    Banner* restoredBanner_;
    SavedFilters* savedFilters_;
    std::optional<Incident> incident_;
    RowFilter filterBeforeIncident_;
};

} // namespace regwatch::ui
