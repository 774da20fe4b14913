#pragma once

#include "core/base/history.h"

#include <QWidget>

class QComboBox;

namespace regwatch::ui {

class Label;
class LiveFeed;
class Session;
class TimeChart;
class TraceSet;

/// A register's last hours from the server's history: its values, or those of a field, and its outages.
class ValuePlot : public QWidget {
    Q_OBJECT

public:
    explicit ValuePlot(Session* session);

    /// Call it again to bring the plot up to date.
    void plot(const QByteArray& name);

private:
    void fetch();
    void draw();
    void offerFields();
    void listOutages();

    const LiveFeed* feed_;
    TraceSet* traces_;
    QComboBox* field_;
    TimeChart* chart_;
    Label* remark_;
    Label* outages_;
    QList<QByteArray> fields_;
    QByteArray chosenField_; ///< by the user; it stays for the next register that has it
    Period period_;
};

} // namespace regwatch::ui
