#pragma once

#include <QSettings>

namespace regwatch::ui {

/// What the window remembers between runs, in the user's configuration folder. Never a token.
class Preferences : public QSettings {
public:
    class ForDemo;

    Preferences() : QSettings(IniFormat, UserScope, "regwatch", isDemo_ ? "demo" : "dashboard") {}

    /// "light", "dark", or empty to follow the desktop.
    QString theme() const { return value("theme").toString(); }
    void setTheme(const QString& theme) { setValue("theme", theme); }

    /// Empty to follow the locale.
    QString language() const { return value("language").toString(); }
    void setLanguage(const QString& code) { setValue("language", code); }

    QString lastServer() const { return value("server").toString(); }
    void setLastServer(const QString& url) { setValue("server", url); }

    /// Whether the next launch shows that server.
    bool reconnects() const { return value("reconnect").toBool(); }
    void setReconnects(bool reconnects) { setValue("reconnect", reconnects); }

    QStringList serversInKeychain() const { return value("keychain").toStringList(); }
    void setServersInKeychain(const QStringList& urls) { setValue("keychain", urls); }

    bool closesToTray() const { return value("closeToTray").toBool(); }
    void setClosesToTray(bool closes) { setValue("closeToTray", closes); }

    bool notifies() const { return value("notifications", true).toBool(); }
    void setNotifies(bool notifies) { setValue("notifications", notifies); }

private:
    static inline bool isDemo_ = false;
};

/// While this exists, the preferences are the demo's own: nothing of a real server, such as a filter or the
/// choice of a network, is read or changed. Only the theme and the language carry over.
class Preferences::ForDemo {
public:
    ForDemo()
    {
        const Preferences real;
        isDemo_ = true;
        Preferences().setTheme(real.theme());
        Preferences().setLanguage(real.language());
    }
    ~ForDemo() { isDemo_ = false; }
    Q_DISABLE_COPY_MOVE(ForDemo)
};

} // namespace regwatch::ui
