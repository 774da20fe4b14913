#pragma once

namespace regwatch {

class Configurator;

namespace http {
class HttpServer;
}

/// They are for operators whose token has no prefix.
void addConfigurationRoutes(http::HttpServer& server, const Configurator& configurator);

} // namespace regwatch
