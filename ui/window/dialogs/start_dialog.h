#pragma once

#include "core/base/error.h"
#include "ui/window/desktop/network_settings.h"
#include "ui/window/dialogs/form_dialog.h"

namespace regwatch::ui {

class Session;

/// Says why the built-in server cannot start, and offers the server that is in its way, or a free port.
class StartDialog : public FormDialog {
    Q_OBJECT

public:
    /// Shows the built-in server, which it starts if need be. If that fails, it returns the dialog that it
    /// has opened. `parent` may be null.
    static StartDialog* showBuiltIn(Session* session, QWidget* parent);

private:
    StartDialog(Session* session, const Error& error, QWidget* parent);

    static std::optional<Error> start(Session* session, const NetworkSettings& settings);
    void submit() override;

    Session* session_;
};

} // namespace regwatch::ui
