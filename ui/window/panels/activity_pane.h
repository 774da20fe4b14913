#pragma once

#include "core/base/status.h"

#include <QWidget>

class QTabBar;

namespace regwatch::ui {

class ChoiceButtons;
class ClosedIncidents;
class EventPane;
class Session;

/// The tabs below the table: charts, the event log, alerts, closed incidents and refusals.
class ActivityPane : public QWidget {
    Q_OBJECT

public:
    enum Page : uint8_t { Lifecycle, Load, Events, Alerts, Incidents, Refusals, PageCount };

    explicit ActivityPane(Session* session);

    static QString nameOf(Page page);
    Page page() const;
    void setPage(Page page);
    /// What is on the present page, to save as an image; null if it has no charts.
    QWidget* charts() const;

    EventPane* events() const { return events_; }
    ClosedIncidents* closedIncidents() const { return closedIncidents_; }
    Span span() const;
    void setSpan(Span span);

signals:
    void branchChosen(const QByteArray& branch);

private:
    QTabBar* tabs_;
    ChoiceButtons* spans_;
    EventPane* events_;
    ClosedIncidents* closedIncidents_;
    QList<QWidget*> pages_;
};

} // namespace regwatch::ui
