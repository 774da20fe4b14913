#pragma once

#include "core/source/source.h"
#include "ui/style/theme.h"

#include <QObject>

#include <memory>

namespace regwatch::ui {

class MainWindow;
class Session;

/// Shows a session's window in the preferred theme and language, and keeps its layout for the next run.
class Dashboard : public QObject {
public:
    explicit Dashboard(Session* session);
    ~Dashboard() override;

    MainWindow* window() const { return window_.get(); }

private:
    void useTheme() const;
    void buildWindow();

    Session* session_;
    Theme desktopTheme_;
    std::unique_ptr<MainWindow> window_;
};

struct DashboardOptions {
    Source* embedded = nullptr; ///< null with --connect
    QString connectUrl;
    QString token;
    bool readOnly = false;
};

/// Shows the window and runs the event loop of the QApplication, until the window is closed or
/// QCoreApplication::exit() is called. Throws an Error, before anything is shown, for a malformed URL.
int runDashboard(const DashboardOptions& options);

} // namespace regwatch::ui
