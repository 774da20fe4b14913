#pragma once

#include "ui/window/dialogs/form_dialog.h"
#include "ui/window/settings/settings_draft.h"

class QListWidget;
class QStackedWidget;

namespace regwatch::ui {

class NetworkPage;
class SectionPage;
class Session;

/// Edits the server's configuration. Its pages share one draft, which is saved whole or not at all.
class SettingsDialog : public FormDialog {
    Q_OBJECT

public:
    SettingsDialog(Session* session, config::Table firstPage, QWidget* parent);

    void reject() override;

protected:
    void submit() override;

private:
    void addPage(const QString& title, QWidget* page);
    SectionPage* turnTo(config::Table table);
    void goTo(const SettingsDraft::Place& place);
    /// Fetches the configuration, and merges the edits into it.
    void load();
    QString whyUnreadable() const;
    void refresh();

    Session* session_;
    SettingsDraft* draft_;
    QListWidget* titles_;
    QStackedWidget* pages_;
    NetworkPage* network_ = nullptr; ///< only for the built-in server, and outside the draft
    QWidget* body_;
    Label* notice_; ///< in place of the body
    QString problem_;
    bool isLoaded_ = false;
    bool wantsLoad_ = true;
    bool isWaiting_ = false;
};

} // namespace regwatch::ui
