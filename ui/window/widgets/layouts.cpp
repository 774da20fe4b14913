#include "ui/window/widgets/layouts.h"

#include <QFrame>
#include <QToolButton>

namespace regwatch::ui {
namespace {

QBoxLayout* lineUp(QBoxLayout::Direction direction, std::initializer_list<LayoutEntry> entries, int spacing,
                   QMargins margins)
{
    auto* box = new QBoxLayout(direction);
    box->setSpacing(spacing);
    box->setContentsMargins(margins);
    for (const LayoutEntry& entry : entries) {
        if (entry.widget)
            box->addWidget(entry.widget, entry.stretch);
        else if (entry.layout)
            box->addLayout(entry.layout, entry.stretch);
        else
            box->addStretch(entry.stretch);
    }
    return box;
}

} // namespace

QBoxLayout* row(std::initializer_list<LayoutEntry> entries, int spacing, QMargins margins)
{
    return lineUp(QBoxLayout::LeftToRight, entries, spacing, margins);
}

QBoxLayout* column(std::initializer_list<LayoutEntry> entries, int spacing, QMargins margins)
{
    return lineUp(QBoxLayout::TopToBottom, entries, spacing, margins);
}

QWidget* boxed(QLayout* layout)
{
    auto* widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

void useSurface(QWidget* widget)
{
    widget->setBackgroundRole(QPalette::Base);
    widget->setAutoFillBackground(true);
}

QWidget* hairline()
{
    auto* line = new QFrame;
    line->setFrameShape(QFrame::HLine);
    line->setFixedHeight(1);
    return line;
}

QToolButton* buttonFor(QAction* action)
{
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    return button;
}

} // namespace regwatch::ui
