#pragma once

#include <QMainWindow>

namespace regwatch::ui {

class DesktopNotifier;
class MenuBar;
class Session;
class Workspace;

/// Puts the panes, banners, actions and menus of a session together.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Session* session);

    Workspace* workspace() const { return workspace_; }
    MenuBar* menus() const { return menus_; }
    void saveLayout() const;
    /// Out of the tray or the task bar, and to the front.
    void bringUp();
    /// Asks first if that would stop a server with clients.
    void quit();

signals:
    /// The user has quit.
    void finished();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    QWidget* withBanners();
    QWidget* makePauseBanner();
    void addActionsAndMenus();
    void restoreLayout();
    void updateTitle();
    bool canHideInTray() const;
    void askToQuit();
    void finish();

    Session* session_;
    Workspace* workspace_;
    MenuBar* menus_ = nullptr;
    DesktopNotifier* notifier_ = nullptr;
    bool isAskingServer_ = false;
};

} // namespace regwatch::ui
