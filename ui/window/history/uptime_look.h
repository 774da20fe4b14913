#pragma once

#include "core/base/history.h"

#include <QCoreApplication>
#include <QWidget>

namespace regwatch::ui {

/// The time up, down, muted and not watched, as a picture and in words.
class UptimeLook {
    Q_DECLARE_TR_FUNCTIONS(regwatch::ui::UptimeLook)

public:
    /// The shares, stacked. However small one is, it shows.
    static void paint(QPainter* painter, QRect area, const Uptime& time, const QPalette& palette);
    /// What the colours and patterns mean.
    static QWidget* makeKey();
    static QString describe(const Uptime& time);
    static QString secondsText(double seconds);
};

} // namespace regwatch::ui
