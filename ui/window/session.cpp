#include "ui/window/session.h"

#include "core/source/remote_source.h"

namespace regwatch::ui {

Session::Session(Source* embedded, bool alwaysReadOnly) : embedded_(embedded), alwaysReadOnly_(alwaysReadOnly)
{
    events_.follow(&feed_);
    connect(&feed_, &LiveFeed::stateChanged, this, &Session::accessChanged);
    connect(&feed_, &LiveFeed::statusChanged, this, &Session::accessChanged);
    showEmbedded();
}

void Session::showEmbedded()
{
    const std::unique_ptr<Source> previous = std::move(remote_);
    hasToken_ = false;
    feed_.setSource(embedded_);
}

void Session::attach(const QUrl& url, const QString& token)
{
    const std::unique_ptr<Source> previous =
        std::exchange(remote_, std::make_unique<RemoteSource>(url, token));
    hasToken_ = !token.isEmpty();
    feed_.setSource(remote_.get());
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
