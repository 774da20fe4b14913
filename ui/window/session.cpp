#include "ui/window/session.h"

#include "core/source/remote_source.h"
#include "ui/window/desktop/built_in_server.h"
#include "ui/window/desktop/keychain.h"

namespace regwatch::ui {

Session::Session(Source* embedded, bool alwaysReadOnly, BuiltInServer* builtIn)
    : embedded_(embedded), builtIn_(builtIn), alwaysReadOnly_(alwaysReadOnly)
{
    events_.follow(&feed_);
    connect(&feed_, &LiveFeed::stateChanged, this, &Session::accessChanged);
    connect(&feed_, &LiveFeed::statusChanged, this, &Session::accessChanged);
    showEmbedded();
}

Source* Session::embedded() const
{
    return builtIn_ ? builtIn_->source() : embedded_;
}

bool Session::isDemo() const
{
    return builtIn_ && builtIn_->control() == BuiltInServer::Control::Demo;
}

void Session::showEmbedded()
{
    const std::unique_ptr<Source> previous = std::move(remote_);
    feed_.setSource(embedded());
    emit serverChanged();
}

void Session::attach(const QUrl& url, const QString& token)
{
    const std::unique_ptr<Source> previous =
        std::exchange(remote_, std::make_unique<RemoteSource>(url, token));
    hasToken_ = !token.isEmpty();
    feed_.setSource(remote_.get());
    emit serverChanged();
}

void Session::attachWithKeptToken(const QUrl& url)
{
    if (!keychain::hasToken(url))
        return attach(url, {});
    // If the keychain fails, the server refuses the window, which then asks for the token.
    keychain::readToken(
        url, this, [this, url](const Result<QString>& token) { attach(url, token ? *token : QString()); });
}

bool Session::hasToken() const
{
    return remote_ ? hasToken_ : builtIn_ && builtIn_->network().reach == NetworkSettings::Reach::Tokens;
}

Session::DeviceAccess Session::deviceAccess() const
{
    const bool isSetHere = !remote_ && builtIn_ && builtIn_->control() == BuiltInServer::Control::Settings;
    const QString url = isSetHere ? builtIn_->network().deviceUrl() : feed_.source()->url();
    if (!hasToken())
        return {url};
    const QString token = isSetHere && !isReadOnly() ? tokenFor(Role::Device) : QString();
    return {url, token.isEmpty() ? "$REGWATCH_TOKEN" : token};
}

void Session::setReadOnly(bool readOnly)
{
    readOnly_ = readOnly;
    emit accessChanged();
}

bool Session::isViewer() const
{
    return feed_.hasStatus() && feed_.status().role < Role::Operator;
}

bool Session::isRefused() const
{
    return feed_.isOffline() && feed_.connectionError()->kind() == Error::Kind::Denied;
}

QString Session::whyActionsAreDisabled() const
{
    if (isReadOnly())
        return tr("The window is read-only.");
    if (feed_.isOffline() || !feed_.hasStatus())
        return tr("The server is not connected.");
    if (isViewer())
        return tr("Changing registers takes an operator's token.");
    return {};
}

} // namespace regwatch::ui
