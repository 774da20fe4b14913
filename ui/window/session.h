#pragma once

#include "ui/models/event_log_model.h"
#include "ui/models/live_feed.h"
#include "ui/models/value_history.h"

#include <memory>

class QUrl;

namespace regwatch::ui {

/// Which server the window shows, what is known of it, and whether the operator may change it. It outlives
/// the window, which is built anew when the language changes.
class Session : public QObject {
    Q_OBJECT

public:
    /// `embedded` is the server in this process, if there is one.
    explicit Session(Source* embedded, bool alwaysReadOnly = false);

    LiveFeed* feed() { return &feed_; }
    EventLogModel* events() { return &events_; }
    const ValueHistory* history() const { return &history_; }

    Source* embedded() const { return embedded_; }
    void showEmbedded();
    void attach(const QUrl& url, const QString& token);
    bool isAttached() const { return remote_ != nullptr; }
    bool hasToken() const { return hasToken_; }

    bool isAlwaysReadOnly() const { return alwaysReadOnly_; }
    bool isReadOnly() const { return alwaysReadOnly_ || readOnly_; }
    void setReadOnly(bool readOnly);
    bool isViewer() const;
    bool canAct() const { return whyActionsAreDisabled().isEmpty(); }
    QString whyActionsAreDisabled() const;

    void report(const QString& message) { emit reported(message); }

signals:
    /// whyActionsAreDisabled() may have another answer.
    void accessChanged();
    /// The outcome of something that the operator did, for the status bar.
    void reported(const QString& message);

private:
    Source* embedded_;
    std::unique_ptr<Source> remote_;
    LiveFeed feed_;
    ValueHistory history_{&feed_};
    EventLogModel events_;
    bool alwaysReadOnly_;
    bool readOnly_ = false;
    bool hasToken_ = false;
};

} // namespace regwatch::ui
