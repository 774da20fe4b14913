#include "ui/window/widgets/pacer.h"

#include <QEvent>
#include <QWidget>

namespace regwatch::ui {

Pacer::Pacer(QWidget* widget, std::chrono::milliseconds interval, std::function<void()> refresh)
    : QObject(widget), refresh_(std::move(refresh))
{
    rest_.setSingleShot(true);
    rest_.setInterval(interval);
    connect(&rest_, &QTimer::timeout, this, &Pacer::serve);
    widget->installEventFilter(this);
}

void Pacer::request()
{
    isWanted_ = true;
    if (!rest_.isActive())
        serve();
}

void Pacer::requestNow()
{
    rest_.stop();
    request();
}

bool Pacer::eventFilter(QObject*, QEvent* event)
{
    // Unlike isVisible(), these events also tell of a window that is minimised.
    if (event->type() == QEvent::Show || event->type() == QEvent::Hide) {
        isShown_ = event->type() == QEvent::Show;
        serve();
    }
    return false;
}

void Pacer::serve()
{
    if (!isShown_ || !std::exchange(isWanted_, false))
        return;
    rest_.start();
    refresh_();
}

} // namespace regwatch::ui
