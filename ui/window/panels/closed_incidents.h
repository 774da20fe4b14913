#pragma once

#include <QWidget>

class QLineEdit;

namespace regwatch::ui {

class IncidentModel;
class IncidentView;
class Label;
class LiveFeed;
class Throttle;

/// The incidents that are over, narrowed to a branch and a period.
class ClosedIncidents : public QWidget {
    Q_OBJECT

public:
    explicit ClosedIncidents(const LiveFeed* feed);

    IncidentView* view() const { return view_; }
    void setBranch(const QByteArray& branch);

private:
    QLineEdit* makeTimeField(const QString& name, const QString& title, const QString& example);
    void applyFilter();
    void describe();

    IncidentModel* model_;
    IncidentView* view_;
    Label* remark_;
    Throttle* throttle_;
    QLineEdit* from_;
    QLineEdit* to_;
    QByteArray branch_;
    QString problem_; ///< with what was typed
};

} // namespace regwatch::ui
