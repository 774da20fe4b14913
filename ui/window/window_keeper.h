#pragma once

#include "ui/style/theme.h"

#include <QObject>

#include <memory>

namespace regwatch::ui {

class MainWindow;
class Session;

/// Shows a session's window in the preferred theme and language, and keeps its layout for the next run.
class WindowKeeper : public QObject {
    Q_OBJECT

public:
    explicit WindowKeeper(Session* session);
    ~WindowKeeper() override;

    MainWindow* window() const { return window_.get(); }

private:
    void useTheme() const;
    void buildWindow();

    Session* session_;
    Theme desktopTheme_;
    std::unique_ptr<MainWindow> window_;
};

} // namespace regwatch::ui
