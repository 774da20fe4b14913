#pragma once

#include "ui/window/desktop/network_settings.h"

namespace regwatch {
class Source;
}

namespace regwatch::ui {

/// The server in the window's own process, as far as the window controls it.
class BuiltInServer {
public:
    /// What decides where it listens, and for whom.
    enum class Control : uint8_t { Settings, Flags, Demo };

    virtual ~BuiltInServer() = default;

    virtual Control control() const = 0;
    /// Null until it has started.
    virtual Source* source() = 0;
    /// The settings in effect, with the port that it really has.
    virtual NetworkSettings network() const = 0;
    /// Starts it, or makes it go on under other settings. These count only under Control::Settings. Throws an
    /// Error, and then all is as it was.
    virtual void serve(const NetworkSettings& settings) = 0;
};

} // namespace regwatch::ui
