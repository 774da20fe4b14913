#pragma once

#include "core/source/source.h"
#include "ui/window/dialogs/form_dialog.h"

#include <memory>

class QCheckBox;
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
    void tryToken(const QUrl& url, const QString& token, bool isNew);
    void remember(const QUrl& url) const;
    /// Throws an Error.
    QUrl address() const;
    void describeToken();
    void stopTrying();
    void setTrying(bool isTrying);

    Session* session_;
    QLineEdit* address_;
    QLineEdit* token_;
    QCheckBox* keep_;
    std::unique_ptr<QObject> attempt_; ///< the context of what is under way
};

} // namespace regwatch::ui
