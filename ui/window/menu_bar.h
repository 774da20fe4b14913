#pragma once

#include <QMenuBar>

namespace regwatch::ui {

class Exporter;
class RegisterActions;
class Session;
class Workspace;

/// The menus, and with them the window's shortcuts.
class MenuBar : public QMenuBar {
    Q_OBJECT

public:
    MenuBar(Session* session, Workspace* workspace, const RegisterActions* actions,
            const QList<QAction*>& copies, Exporter* exporter);

    QAction* pause() const { return pause_; }

signals:
    void quitChosen();
    /// These come when the choice is in the Preferences.
    void themeChosen();
    void languageChosen();

private:
    using Choices = QList<std::pair<QString, QString>>;

    void addFileMenu(Exporter* exporter);
    void addEditMenu(const QList<QAction*>& copies);
    void addViewMenu();
    void addSortMenu(QMenu* menu);
    void addSettingsMenu();
    void addHelpMenu();
    void addChoices(QMenu* menu, const Choices& choices, const QString& chosen,
                    const std::function<void(const QString&)>& choose);

    Session* session_;
    Workspace* workspace_;
    QAction* pause_ = nullptr;
};

} // namespace regwatch::ui
