#include "app/desktop.h"

#include "core/client/server_url.h"

namespace regwatch {
namespace {

/// As from the menu: nothing says which server is wanted.
bool isPlainLaunch(const Options& options)
{
    return !options.hasServerFlags && !options.connectUrl;
}

bool isSingle(const Options& options)
{
    return isPlainLaunch(options) && !options.readOnly;
}

} // namespace

bool Desktop::handOver(const Options& options)
{
    return isSingle(options) && ui::SingleInstance::handOver();
}

Desktop::Desktop(Options options) : options_(std::move(options))
{
    const QUrl url = options_.connectUrl ? parseServerUrl(*options_.connectUrl) : QUrl();
    if (options_.demo)
        demoPreferences_.emplace();
    if (options_.hasServerFlags)
        Desktop::serve(ui::NetworkSettings::saved());
    session_.emplace(nullptr, options_.readOnly, url.isEmpty() ? static_cast<BuiltInServer*>(this) : nullptr);
    dashboard_.emplace(&*session_);

    const QString token = qEnvironmentVariable("REGWATCH_TOKEN");
    if (isPlainLaunch(options_))
        dashboard_->resume(); // without that token, which may be for any server
    else if (!url.isEmpty())
        token.isEmpty() ? session_->attachWithKeptToken(url) : session_->attach(url, token);

    if (isSingle(options_)) {
        QObject::connect(&instance_.emplace(), &ui::SingleInstance::launchedAgain, &*dashboard_,
                         &ui::Dashboard::bringUp);
    }
}

void Desktop::stop()
{
    instance_.reset();
    dashboard_.reset();
    session_.reset();
    source_.reset();
    if (server_)
        server_->stop();
}

Desktop::Control Desktop::control() const
{
    return options_.demo                              ? Control::Demo
           : options_.access == http::AccessOptions() ? Control::Settings
                                                      : Control::Flags;
}

void Desktop::serve(const ui::NetworkSettings& settings)
try {
    Options options = options_;
    if (Desktop::control() == Control::Settings)
        options.access = settings.toFlags();
    if (server_) {
        server_->changeAccess(options.access);
        source_->setUrl(server_->url());
    } else {
        server_.emplace(options);
        source_ =
            std::make_unique<EmbeddedSource>(server_->service(), server_->history(), server_->statusReader(),
                                             server_->url(), &server_->configurator());
    }
    using enum ui::NetworkSettings::Reach;
    network_.reach = !options.access.tokensFile.isEmpty() ? Tokens : options.access.open ? Open : Local;
    network_.port = quint16(QUrl(server_->url()).port());
} catch (const Error& error) {
    if (error.kind() != Error::Kind::Conflict)
        throw;
    // Worded here, because the server's thread speaks only English.
    throw error.withCause(Message::tr("port %1 is in use by another program").arg(settings.port));
}

} // namespace regwatch
