#pragma once

#include "ui/window/widgets/label.h"

class QToolButton;

namespace regwatch::ui {

/// A tinted strip across the window, with a title, one line of text and buttons. It starts out hidden.
class Banner : public QWidget {
    Q_OBJECT

public:
    explicit Banner(const QString& accessibleName);

    void announce(Tone tone, const QString& title, const QString& text);
    QToolButton* addButton(const QString& text);
    QString text() const { return text_->text(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone tone_ = nullptr;
    Label* title_;
    Label* text_;
};

} // namespace regwatch::ui
