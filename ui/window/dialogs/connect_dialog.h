#pragma once

#include "core/source/source.h"
#include "ui/window/dialogs/form_dialog.h"

#include <memory>

class QLineEdit;

namespace regwatch::ui {

class Session;

/// Asks for a server and a token, and tries them before the session leaves the server that it shows.
class ConnectDialog : public FormDialog {
    Q_OBJECT

public:
    ConnectDialog(Session* session, QWidget* parent);

    void reject() override;

private:
    void submit() override;
    void stopTrying();
    void setTrying(bool isTrying);

    Session* session_;
    QLineEdit* address_;
    QLineEdit* token_;
    std::unique_ptr<Source> candidate_;
};

} // namespace regwatch::ui
