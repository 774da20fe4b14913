#pragma once

#include <QWidget>

class QComboBox;

namespace regwatch::ui {

class Session;
class TimeChart;

/// A register's recent values, or those of a field inside it. Hides itself if there is nothing to plot.
class ValuePlot : public QWidget {
    Q_OBJECT

public:
    explicit ValuePlot(Session* session);

    void plot(const QByteArray& name);

private:
    void offer(const QStringList& fields);

    Session* session_;
    QComboBox* field_;
    TimeChart* chart_;
    QStringList fields_;
    QByteArray name_;
    QString unit_;
    bool isBoolean_ = false;
};

} // namespace regwatch::ui
