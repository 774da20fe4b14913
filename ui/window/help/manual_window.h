#pragma once

#include <QDialog>

namespace regwatch::ui {

/// The manual's pages, in a window that stays open beside the dashboard.
class ManualWindow : public QDialog {
    Q_OBJECT

public:
    /// Opens it, or brings up the one that is open.
    static void showFor(QWidget* window);

private:
    explicit ManualWindow(QWidget* window);
};

} // namespace regwatch::ui
