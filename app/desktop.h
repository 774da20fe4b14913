#pragma once

#include "app/server_thread.h"
#include "core/source/embedded_source.h"
#include "ui/window/dashboard.h"
#include "ui/window/desktop/built_in_server.h"
#include "ui/window/desktop/single_instance.h"
#include "ui/window/preferences.h"
#include "ui/window/session.h"

namespace regwatch {

/// The window and its built-in server, wired together. Only here do the desktop's settings reach a server.
class Desktop : private ui::BuiltInServer {
public:
    /// True if a window that is already open has taken over this launch.
    static bool handOver(const Options& options);

    /// Throws an Error, before anything is shown, if flags ask for what cannot be done.
    explicit Desktop(Options options);

    ui::Session& session() { return *session_; }
    ui::Dashboard& dashboard() { return *dashboard_; }
    /// Closes the window and stops the server. Throws an Error if data could not be saved.
    void stop();

private:
    Control control() const override;
    Source* source() override { return source_.get(); }
    ui::NetworkSettings network() const override { return network_; }
    void serve(const ui::NetworkSettings& settings) override;

    Options options_;
    std::optional<ui::Preferences::ForDemo> demoPreferences_;
    ui::NetworkSettings network_;
    std::optional<ServerThread> server_;
    std::unique_ptr<EmbeddedSource> source_;
    std::optional<ui::Session> session_;
    std::optional<ui::Dashboard> dashboard_;
    std::optional<ui::SingleInstance> instance_;
};

} // namespace regwatch
