#include "ui/window/widgets/banner.h"

#include "ui/window/widgets/layouts.h"

#include <QAccessible>
#include <QPainter>
#include <QToolButton>

namespace regwatch::ui {

Banner::Banner(const QString& accessibleName) : title_(Label::heading({})), text_(new Label)
{
    setAccessibleName(accessibleName);
    title_->setMinimumHeight(26);
    setLayout(row({title_, {text_, 1}}, 8, {14, 4, 8, 4}));
    hide();
}

void Banner::announce(Tone tone, const QString& title, const QString& text)
{
    const bool isNew = isHidden() || title != title_->text();
    if (std::exchange(tone_, tone) != tone)
        update();
    title_->say(title, tone);
    text_->setText(text);
    setAccessibleDescription(title + ' ' + text);
    show();
    if (isNew) {
        QAccessibleEvent alert(this, QAccessible::Alert);
        QAccessible::updateAccessibility(&alert);
    }
}

QToolButton* Banner::addButton(const QString& text)
{
    auto* button = new QToolButton;
    button->setText(text);
    layout()->addWidget(button);
    return button;
}

void Banner::paintEvent(QPaintEvent*)
{
    const QColor color = colorOf(tone_, palette());
    QPainter painter(this);
    painter.fillRect(rect(), Colors::of(palette()).tint(color));
    painter.fillRect(0, 0, 3, height(), color);
}

} // namespace regwatch::ui
