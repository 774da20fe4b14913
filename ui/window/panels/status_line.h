#pragma once

#include "ui/window/actions/target.h"

#include <QStatusBar>

class QToolButton;

namespace regwatch::ui {

class Label;
class Session;

/// Which server this is and who uses it, what is muted, and for a moment the outcome of each action.
class StatusLine : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusLine(Session* session);

signals:
    void unmuteRequested(const regwatch::ui::Target& target);

private:
    void refresh();
    void listMutes();

    Session* session_;
    Label* connection_;
    Label* address_;
    Label* access_;
    Label* clients_;
    QToolButton* mutes_;
};

} // namespace regwatch::ui
