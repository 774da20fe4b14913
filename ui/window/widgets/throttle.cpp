#include "ui/window/widgets/throttle.h"

#include <QEvent>
#include <QWidget>

namespace regwatch::ui {

Throttle::Throttle(QWidget* widget, std::chrono::milliseconds interval, std::function<void()> refresh)
    : QObject(widget), refresh_(std::move(refresh))
{
    cooldown_.setSingleShot(true);
    cooldown_.setInterval(interval);
    connect(&cooldown_, &QTimer::timeout, this, &Throttle::refreshIfDue);
    widget->installEventFilter(this);
}

void Throttle::request()
{
    isRequested_ = true;
    if (!cooldown_.isActive())
        refreshIfDue();
}

void Throttle::requestNow()
{
    cooldown_.stop();
    request();
}

bool Throttle::eventFilter(QObject*, QEvent* event)
{
    // Unlike isVisible(), these events also tell of a window that is minimised.
    if (event->type() == QEvent::Show || event->type() == QEvent::Hide) {
        isShown_ = event->type() == QEvent::Show;
        refreshIfDue();
    }
    return false;
}

void Throttle::refreshIfDue()
{
    if (!isShown_ || !std::exchange(isRequested_, false))
        return;
    cooldown_.start();
    refresh_();
}

} // namespace regwatch::ui
