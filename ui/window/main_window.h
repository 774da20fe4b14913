#pragma once

#include <QMainWindow>

namespace regwatch::ui {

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

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    enum class Closing : uint8_t { No, AskingServer, Agreed };

    QWidget* withBanners();
    QWidget* makePauseBanner();
    void addActionsAndMenus();
    void restoreLayout();
    void updateTitle();
    void closeForGood();

    Session* session_;
    Workspace* workspace_;
    MenuBar* menus_ = nullptr;
    Closing closing_ = Closing::No;
};

} // namespace regwatch::ui
