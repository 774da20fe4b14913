#pragma once

#include "core/base/incident.h"
#include "ui/style/theme.h"

#include <QWidget>

class QToolButton;

namespace regwatch::ui {

class IncidentModel;
class IncidentView;
class Label;
class Session;

/// Always in sight: a line that says how things stand, and below it the open incidents if there are any.
class OpenIncidents : public QWidget {
    Q_OBJECT

public:
    explicit OpenIncidents(Session* session);

    const IncidentModel* model() const { return model_; }
    IncidentView* view() const { return view_; }
    /// For the menu.
    QList<QAction*> commands() const { return {enter_, acknowledge_}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();
    void summarise();
    void acknowledge();

    Session* session_;
    IncidentModel* model_;
    IncidentView* view_;
    QWidget* heading_;
    Label* title_;
    Label* summary_;
    QToolButton* expand_;
    QToolButton* acknowledgeButton_;
    QAction* enter_;
    QAction* acknowledge_;
    Tone tone_ = nullptr; ///< null while nothing needs attention
};

} // namespace regwatch::ui
