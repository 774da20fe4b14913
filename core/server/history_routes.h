#pragma once

#include "core/history/history.h"
#include "core/http/http_server.h"

namespace regwatch {

/// GET /history and GET /availability.
void addHistoryRoutes(http::HttpServer& server, Service& service, History& history);
/// GET /operator/backup.
void addBackupRoute(http::HttpServer& server, Service& service, History& history);

} // namespace regwatch
