#include "ui/window/widgets/label.h"

#include "ui/format/format.h"

#include <QApplication>
#include <QFontDatabase>
#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace regwatch::ui {

QFont scaledFont(QFont font, double factor, QFont::Weight weight)
{
    font.setPointSizeF(QFontInfo(font).pointSizeF() * factor);
    font.setWeight(weight);
    return font;
}

QFont codeFont()
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPointSizeF(QFontInfo(QApplication::font()).pointSizeF());
    return font;
}

Label::Label(const QString& text, Tone tone) : tone_(tone)
{
    setTextFormat(Qt::PlainText);
    setText(text);
    setContentsMargins(0, 1, 0, 0); // the dots of a capital Ü reach above its line
}

Label* Label::heading(const QString& text, double scale)
{
    auto* label = new Label(text);
    label->setFont(scaledFont(label->font(), scale, QFont::DemiBold));
    return label;
}

Label* Label::paragraph(const QString& text, Tone tone)
{
    auto* label = new Label(text, tone);
    label->setWordWrap(true);
    label->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    return label;
}

void Label::setTone(Tone tone)
{
    if (std::exchange(tone_, tone) != tone)
        update();
}

void Label::say(const QString& text, Tone tone)
{
    setText(text);
    setTone(tone);
}

QSize Label::minimumSizeHint() const
{
    return {0, QLabel::minimumSizeHint().height()};
}

bool Label::event(QEvent* event)
{
    if (event->type() == QEvent::ToolTip && !wordWrap() && sizeHint().width() > width()) {
        QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), format::toolTip(text()), this);
        return true;
    }
    return QLabel::event(event);
}

void Label::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setPen(colorOf(isEnabled() ? tone_ : &Colors::dimmed, palette()));
    const QRect area = contentsRect();
    const int flags = int(alignment()) | Qt::TextDontClip;
    if (wordWrap())
        painter.drawText(area, flags | Qt::TextWordWrap, text());
    else // the metrics round down, and a label of exactly the right width must not lose its last letter
        painter.drawText(area, flags, fontMetrics().elidedText(text(), elideMode_, area.width() + 1));
}

} // namespace regwatch::ui
