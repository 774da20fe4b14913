#pragma once

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace regwatch::ui {

class EventLogModel;
class EventTable;

/// The event log, with a search and a filter by type.
class EventPane : public QWidget {
    Q_OBJECT

public:
    explicit EventPane(EventLogModel* model);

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
    QByteArray branch_;
};

} // namespace regwatch::ui
