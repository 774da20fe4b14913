#pragma once

#include "ui/style/theme.h"

#include <QLabel>

namespace regwatch::ui {

QFont scaledFont(QFont font, double factor, QFont::Weight weight = QFont::Normal);
QFont codeFont();

/// Plain text in a colour that follows the theme. Unless it wraps, it shortens itself to the room that it
/// gets, so that a long name never widens the window, and shows the rest in a tooltip.
class Label : public QLabel {
    Q_OBJECT

public:
    explicit Label(const QString& text = {}, Tone tone = nullptr);

    static Label* heading(const QString& text, double scale = 1);
    static Label* paragraph(const QString& text = {}, Tone tone = &Colors::dimmed);

    void setTone(Tone tone);
    /// Sets the text and its tone.
    void say(const QString& text, Tone tone);
    void setElideMode(Qt::TextElideMode mode) { elideMode_ = mode; }
    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    Tone tone_;
    Qt::TextElideMode elideMode_ = Qt::ElideRight;
};

} // namespace regwatch::ui
