#pragma once

#include "ui/export/history_csv.h"
#include "ui/models/trace.h"

#include <QWidget>

class QMenu;
class QToolButton;

namespace regwatch::ui {

class ChartStack;
class ChoiceButtons;
class Label;
class LiveFeed;
class RegisterTable;
class RuleThresholds;
class Throttle;
class TraceSet;

/// Compares the past of up to eight registers or fields. It fetches only while it is on screen.
class HistoryView : public QWidget {
    Q_OBJECT

public:
    explicit HistoryView(const LiveFeed* feed);

    /// Shows the registers that are selected there, from now on. They stay when the selection is cleared.
    void follow(const RegisterTable* table);
    /// Shows this register over the last stretch of that length, until the selection changes.
    void showRegister(const QByteArray& name, Duration length);
    /// All charts, even those that are scrolled out of sight, to save as an image.
    QWidget* charts() const;
    void focusCharts();

signals:
    void exportRequested(const QString& title, const QString& stem, const regwatch::ui::CsvParts& parts);

private:
    QLayout* makeControls();
    void fillFieldMenu(QMenu* menu);
    void takeSelection();
    void setKeys(const QList<Trace::Key>& keys);
    /// One that would end in the future is moved back to end now, and then keeps up with the time.
    void setPeriod(const Period& period);
    void showLast(Duration length);
    void keepUp();
    void moveWithTime();
    void fetch();
    void draw();

    const LiveFeed* feed_;
    const RegisterTable* table_ = nullptr;
    TraceSet* traces_;
    RuleThresholds* thresholds_;
    ChartStack* stack_;
    Label* placeholder_;
    Label* hint_;
    ChoiceButtons* ranges_;
    QToolButton* now_;
    QToolButton* apart_;
    QWidget* controls_ = nullptr;
    Throttle* selectionThrottle_;
    Throttle* fetchThrottle_;
    Throttle* drawThrottle_;
    Period period_;
    Time fetchedAt_;
    bool endsNow_ = true;
    bool hasNewSelection_ = false;
    qsizetype leftOut_ = 0; ///< selected registers past the limit
};

} // namespace regwatch::ui
