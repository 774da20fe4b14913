#include "ui/window/dashboard.h"

#include "core/client/server_url.h"
#include "ui/window/session.h"
#include "ui/window/window_keeper.h"

#include <QCoreApplication>
#include <QUrl>

namespace regwatch::ui {

int runDashboard(const DashboardOptions& options)
{
    Session session(options.embedded, options.readOnly);
    if (!options.embedded)
        session.attach(parseServerUrl(options.connectUrl), options.token);
    const WindowKeeper keeper(&session);
    return QCoreApplication::exec();
}

} // namespace regwatch::ui
