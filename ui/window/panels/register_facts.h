#pragma once

#include "ui/window/widgets/label.h"

class QFormLayout;

namespace regwatch::ui {

class LiveFeed;
struct Register;

/// A register's state and times, each beside its name. Those that do not apply are left out.
class RegisterFacts : public QWidget {
    Q_OBJECT

public:
    explicit RegisterFacts(const LiveFeed* feed);

    void describe(const Register& entry);

private:
    void put(const QString& name, const QString& text, Tone tone = nullptr, bool wraps = false);
    void putState(const Register& entry);
    QString past(Time time) const;
    QString future(Time time) const;
    void putLifecycle(const Register& entry);
    void putTtl(const Register& entry);
    void putRefreshes(const Register& entry);

    const LiveFeed* feed_;
    QFormLayout* form_;
    bool isMuted_ = false;
    int used_ = 0;
};

} // namespace regwatch::ui
