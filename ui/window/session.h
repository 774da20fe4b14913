#pragma once

#include "ui/models/event_log_model.h"
#include "ui/models/live_feed.h"

#include <memory>

class QUrl;

namespace regwatch::ui {

class BuiltInServer;

/// Which server the window shows, what is known of it, and whether the operator may change it. It outlives
/// the window, which is built anew when the language changes.
class Session : public QObject {
    Q_OBJECT

public:
    /// What a device needs to write to the server on show.
    struct DeviceAccess {
        QString url;
        QString token; ///< empty if none is needed; $REGWATCH_TOKEN if the window has none to give away
    };

    /// The server in this process, if there is one, is either `embedded` or under the window's control.
    explicit Session(Source* embedded, bool alwaysReadOnly = false, BuiltInServer* builtIn = nullptr);

    LiveFeed* feed() { return &feed_; }
    EventLogModel* events() { return &events_; }

    BuiltInServer* builtIn() const { return builtIn_; }
    /// Null while no server runs in this process.
    Source* embedded() const;
    bool isDemo() const;
    void showEmbedded();
    void attach(const QUrl& url, const QString& token);
    /// With the keychain's token for that very server, if it has one; then it takes effect later.
    void attachWithKeptToken(const QUrl& url);
    bool isAttached() const { return remote_ != nullptr; }
    /// Whether a request to the server on show needs a token, as far as the window knows.
    bool hasToken() const;
    DeviceAccess deviceAccess() const;

    bool isAlwaysReadOnly() const { return alwaysReadOnly_; }
    bool isReadOnly() const { return alwaysReadOnly_ || readOnly_; }
    void setReadOnly(bool readOnly);
    bool isViewer() const;
    /// Whether the server turns the window away for want of the right token.
    bool isRefused() const;
    bool canAct() const { return whyActionsAreDisabled().isEmpty(); }
    QString whyActionsAreDisabled() const;

    void report(const QString& message) { emit reported(message); }

signals:
    /// The feed has another source.
    void serverChanged();
    void demoRequested();
    /// whyActionsAreDisabled() may have another answer. It comes with each status too, so once a second.
    void accessChanged();
    /// The outcome of something that the operator did, for the status bar.
    void reported(const QString& message);

private:
    Source* embedded_;
    BuiltInServer* builtIn_;
    std::unique_ptr<Source> remote_;
    LiveFeed feed_;
    EventLogModel events_;
    bool alwaysReadOnly_;
    bool readOnly_ = false;
    bool hasToken_ = false;
};

} // namespace regwatch::ui
