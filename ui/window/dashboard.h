#pragma once

#include "ui/style/theme.h"

#include <QObject>

#include <memory>

namespace regwatch::ui {

class MainWindow;
class Session;

/// Shows a session's window in the preferred theme and language, and keeps its layout for the next run. The
/// window comes once the session has a server.
class Dashboard : public QObject {
    Q_OBJECT

public:
    explicit Dashboard(Session* session);
    ~Dashboard() override;

    /// The arguments for a demo in a process of its own, which shares no store, port or channel with this
    /// one.
    static QStringList demoArguments() { return {"--demo", "--listen", "localhost:0", "--error-dialog"}; }

    MainWindow* window() const { return window_.get(); }
    /// Starts the built-in server, and shows the server that was on show when the last run ended.
    void resume();
    void bringUp() const;

signals:
    /// The user has quit.
    void finished(int exitCode);

private:
    void useTheme() const;
    void buildWindow();
    void greetServer();
    void askForTokenIfRefused();

    Session* session_;
    Theme desktopTheme_;
    std::unique_ptr<MainWindow> window_;
    QString startFailure_; ///< to be told once there is a window
    bool hasAskedForToken_ = false;
};

} // namespace regwatch::ui
