#pragma once

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace regwatch::ui {

class EventLogModel;

/// The event log, with a filter by name and type that its owner places.
class EventPane : public QWidget {
    Q_OBJECT

public:
    explicit EventPane(EventLogModel* model);

    QWidget* controls() const { return controls_; }
    void setBranch(const QByteArray& branch);

signals:
    void registerChosen(const QByteArray& name);

private:
    void applyFilter();

    EventLogModel* model_;
    QLineEdit* name_;
    QComboBox* type_;
    QWidget* controls_;
    QByteArray branch_;
};

} // namespace regwatch::ui
