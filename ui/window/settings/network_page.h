#pragma once

#include "ui/window/desktop/network_settings.h"

#include <QWidget>

class QButtonGroup;
class QPushButton;
class QLineEdit;

namespace regwatch::ui {

class CopyField;
class Label;
class Session;

/// Opens the built-in server to the network, and shows what a device needs then.
class NetworkPage : public QWidget {
    Q_OBJECT

public:
    /// The session's built-in server must be running.
    explicit NetworkPage(Session* session);

    bool isModified() const;
    /// Puts the choice into effect and saves it. False if that failed, which the page then explains.
    bool apply();

private:
    QWidget* makeChoices();
    QWidget* makeTokenButtons();
    NetworkSettings chosen() const;
    QString whyFixed() const;
    bool attempt(const std::function<void()>& change);
    void refresh();

    Session* session_;
    QButtonGroup* reach_;
    QLineEdit* port_;
    QPushButton* apply_;
    Label* problem_;
    Label* lineTitle_;
    CopyField* line_;
    QWidget* tokens_;
};

} // namespace regwatch::ui
