#pragma once

#include <QSettings>

namespace regwatch::ui {

/// What the window remembers between runs, in the user's configuration folder. Never a token.
class Preferences : public QSettings {
public:
    Preferences() : QSettings(IniFormat, UserScope, "regwatch", "dashboard") {}

    /// "light", "dark", or empty to follow the desktop.
    QString theme() const { return value("theme").toString(); }
    void setTheme(const QString& theme) { setValue("theme", theme); }

    /// Empty to follow the locale.
    QString language() const { return value("language").toString(); }
    void setLanguage(const QString& code) { setValue("language", code); }

    QString lastServer() const { return value("server").toString(); }
    void setLastServer(const QString& url) { setValue("server", url); }

    bool notifies() const { return value("notifications", true).toBool(); }
    void setNotifies(bool notifies) { setValue("notifications", notifies); }
};

} // namespace regwatch::ui
