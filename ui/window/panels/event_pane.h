#pragma once

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace regwatch::ui {

class EventLogModel;
class EventTable;

/// The event log, with a search and a filter by type that its owner places.
class EventPane : public QWidget {
    Q_OBJECT

public:
    explicit EventPane(EventLogModel* model);

    QWidget* controls() const { return controls_; }
    void setBranch(const QByteArray& branch);
    void focusSearch();

signals:
    void registerChosen(const QByteArray& name);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void applyFilter();
    QString extentText() const;

    EventLogModel* model_;
    EventTable* table_;
    QLineEdit* search_;
    QComboBox* type_;
    QWidget* controls_;
    QByteArray branch_;
};

} // namespace regwatch::ui
