#pragma once

#include "core/history/history_options.h"
#include "core/http/access.h"
#include "core/notify/notifier.h"
#include "core/service/service.h"

#include <QStringList>

namespace regwatch {

/// What the command line asks of the server and the window.
struct Options {
    Q_DECLARE_TR_FUNCTIONS(regwatch::Options)

public:
    /// Throws an Error that names the flag. Prints and exits for --help and --version.
    static Options parse(const QStringList& arguments);

    bool noGui = false;
    bool demo = false;
    bool readOnly = false;
    bool errorDialog = false;
    bool hasServerFlags = false;
    std::optional<QString> connectUrl;
    QtMsgType logLevel = QtInfoMsg;
    QString store; ///< empty for the default file
    http::AccessOptions access;
    ServiceOptions service;
    HistoryOptions history; ///< without a file, it goes with the store
    std::optional<uint64_t> maxHistory;
    NotifyOptions notify;
    MqttSettings mqtt; ///< the broker of --mqtt, if any
};

} // namespace regwatch
