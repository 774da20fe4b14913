#pragma once

#include "ui/models/live_feed.h"
#include "ui/style/theme.h"

#include <QCoreApplication>

namespace regwatch::ui {

struct Badge {
    QString label;
    Tone tone = nullptr;
    QString explanation;
};

/// What the table says about one register at the feed's present time, as plain text. It refers to the
/// register, so it lasts only until the feed's next page, and it fits a QVariant without an allocation.
class RegisterText {
    Q_DECLARE_TR_FUNCTIONS(regwatch::ui::RegisterText)

public:
    RegisterText() = default;
    RegisterText(const Register* entry, const LiveFeed* feed) : entry_(entry), feed_(feed), now_(feed->now())
    {
    }

    const Register& entry() const { return *entry_; }
    Time now() const { return now_; }
    bool isStale() const { return feed_->isOffline(); }
    bool isMuted() const { return feed_->isMuted(entry_->name); }

    QString name() const;
    QString value() const;
    /// The time left, with a word if the refresh is late; or when the register expired.
    QString countdown() const;
    QString state() const;
    QString lastUpdate() const;
    static Badge badgeOf(const Finding& finding);
    /// The most important first.
    QList<Badge> badges() const;

    // Longer forms, for tooltips and screen readers.
    QString explainValue() const;
    QString explainCountdown() const;
    QString explainState() const;
    QString explainLastUpdate() const;

private:
    const Register* entry_ = nullptr;
    const LiveFeed* feed_ = nullptr;
    Time now_;
};

} // namespace regwatch::ui

Q_DECLARE_TYPEINFO(regwatch::ui::RegisterText, Q_RELOCATABLE_TYPE);
