#pragma once

#include "core/base/action.h"

#include <QMap>
#include <QScrollArea>

namespace regwatch::ui {

class EventLogModel;
class JsonView;
class Label;
class Throttle;
class RegisterFacts;
class RegisterTable;
class Session;
class ValuePlot;

/// All that is known of the table's current register.
class DetailsPane : public QScrollArea {
    Q_OBJECT

public:
    DetailsPane(Session* session, const RegisterTable* table);

signals:
    void actionRequested(regwatch::Action::Kind kind, const QByteArray& name);

private:
    QWidget* makeButton(Action::Kind kind, const QString& text);
    QWidget* makeEventList();
    void follow();
    void refresh();

    Session* session_;
    const RegisterTable* table_;
    Label* placeholder_;
    Label* branch_;
    Label* name_; ///< its last part
    JsonView* value_;
    RegisterFacts* facts_;
    JsonView* metadata_;
    ValuePlot* plot_;
    EventLogModel* events_;
    QWidget* metadataSection_;
    QWidget* liveSections_;
    QWidget* contents_;
    QMap<Action::Kind, QWidget*> buttons_;
    Throttle* textThrottle_;
    Throttle* plotThrottle_;
    Throttle* eventThrottle_;
};

} // namespace regwatch::ui
