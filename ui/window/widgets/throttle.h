#pragma once

#include <QTimer>

#include <functional>

class QWidget;

namespace regwatch::ui {

/// Refreshes a widget on request, but no more often than a given interval and only while it is on screen.
/// A request made while it is hidden is served when it shows.
class Throttle : public QObject {
public:
    Throttle(QWidget* widget, std::chrono::milliseconds interval, std::function<void()> refresh);

    void request();
    /// For what the user did, which should not wait for the interval.
    void requestNow();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refreshIfDue();

    std::function<void()> refresh_;
    QTimer cooldown_;
    bool isRequested_ = true;
    bool isShown_ = false;
};

} // namespace regwatch::ui
