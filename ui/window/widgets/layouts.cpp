#include "ui/window/widgets/layouts.h"

#include <QFrame>

namespace regwatch::ui {
namespace {

QBoxLayout* lineUp(QBoxLayout::Direction direction, std::initializer_list<LayoutEntry> entries, int spacing,
                   QMargins margins)
{
    auto* box = new QBoxLayout(direction);
    box->setSpacing(spacing);
    box->setContentsMargins(margins);
    for (const LayoutEntry& entry : entries)
        entry.addTo(box);
    return box;
}

} // namespace

void LayoutEntry::addTo(QBoxLayout* box) const
{
    if (widget)
        box->addWidget(widget, stretch);
    else if (layout)
        box->addLayout(layout, stretch);
    else
        box->addStretch(stretch);
}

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

} // namespace regwatch::ui
