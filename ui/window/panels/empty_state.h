#pragma once

#include <QWidget>

class QLabel;
class QPushButton;

namespace regwatch::ui {

class Label;
class RegisterModel;
class Session;

/// Lies over an empty table and says why it is empty, and what to try.
class EmptyState : public QWidget {
    Q_OBJECT

public:
    EmptyState(Session* session, const RegisterModel* model);

    /// Shows or hides it, to suit the model.
    void refresh();

signals:
    void clearFilterRequested();

private:
    QWidget* makeOffers();

    Session* session_;
    const RegisterModel* model_;
    Label* title_;
    Label* hint_;
    QLabel* command_;
    QPushButton* copy_;
    QPushButton* clear_;
    QWidget* offers_;
};

} // namespace regwatch::ui
