#pragma once

#include <QString>

namespace regwatch {
class Source;
}

namespace regwatch::ui {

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
