#pragma once

#include "ui/models/live_feed.h"

#include <QCoreApplication>

namespace regwatch::ui {

struct Badge {
    enum class Tone : uint8_t { Alarm, Warning, Notice, Quiet };

    QString label;
    Tone tone = Tone::Quiet;
    QString explanation;
};

/// What the table says about one register at the feed's present time, as plain text.
class RegisterText {
    Q_DECLARE_TR_FUNCTIONS(regwatch::ui::RegisterText)

public:
    RegisterText(const Register& entry, const LiveFeed& feed) : entry_(entry), feed_(feed), now_(feed.now())
    {
    }

    QString name() const;
    QString value() const;
    /// The time left, with a word if the refresh is late; or when the register expired.
    QString countdown() const;
    QString state() const;
    QString lastUpdate() const;
    /// The most important first.
    QList<Badge> badges() const;

    // Longer forms, for tooltips and screen readers.
    QString explainValue() const;
    QString explainCountdown() const;
    QString explainState() const;
    QString explainLastUpdate() const;

private:
    const Register& entry_;
    const LiveFeed& feed_;
    Time now_;
};

} // namespace regwatch::ui
