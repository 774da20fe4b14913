#pragma once

#include "ui/window/dialogs/form_dialog.h"

class QLineEdit;

namespace regwatch::ui {

class CopyField;
class Session;

/// Puts together the URL with which a job or a device reports that it is alive.
class HeartbeatDialog : public FormDialog {
    Q_OBJECT

public:
    HeartbeatDialog(const Session* session, QWidget* parent);

private:
    void refresh();

    const Session* session_;
    QLineEdit* name_;
    QLineEdit* ttl_;
    CopyField* url_;
};

} // namespace regwatch::ui
