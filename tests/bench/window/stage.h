#pragma once

#include "app/server_thread.h"
#include "core/source/embedded_source.h"
#include "tests/bench/bench.h"
#include "tests/bench/programs.h"
#include "ui/views/register_table.h"
#include "ui/window/dashboard.h"
#include "ui/window/session.h"

namespace regwatch::bench {

enum class Wiring : uint8_t { Embedded, Attached };

/// The real window with all its panes open, on a fresh server: its own, or another process.
class Stage {
public:
    explicit Stage(Wiring wiring);

    const QString& url() const { return url_; }
    QWidget& window() const;
    ui::RegisterTable& table() const;
    ui::RegisterModel& model() const;
    /// `work` with the wiring in front.
    QString title(const QString& work) const;

    /// Creates the sensors 0 to count - 1, to live for an hour, and waits until the table has them.
    void fill(int count) const;

private:
    QTemporaryDir folder_;
    std::optional<Regwatch> process_;
    std::optional<ServerThread> thread_;
    std::optional<EmbeddedSource> embedded_;
    QString url_;
    std::optional<ui::Session> session_;
    std::optional<ui::Dashboard> dashboard_;
};

/// Runs the event loop, which sleeps when it is idle just as the application's does.
void runFor(Duration length);
/// Throws an Error if `what` has not happened within two minutes.
void runUntil(const QString& what, const std::function<bool()>& happened);
/// Paints what is pending, and waits until the display has it.
void showNow();

} // namespace regwatch::bench
