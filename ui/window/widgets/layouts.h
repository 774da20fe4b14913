#pragma once

#include <QBoxLayout>

#include <initializer_list>

namespace regwatch::ui {

/// An entry of row() or column(): a widget, a layout or, by default, empty space that stretches.
struct LayoutEntry {
    LayoutEntry() = default;
    LayoutEntry(QWidget* widget, int stretch = 0) : widget(widget), stretch(stretch) {}
    LayoutEntry(QLayout* layout, int stretch = 0) : layout(layout), stretch(stretch) {}

    void addTo(QBoxLayout* box) const;

    QWidget* widget = nullptr;
    QLayout* layout = nullptr;
    int stretch = 1;
};

QBoxLayout* row(std::initializer_list<LayoutEntry> entries, int spacing = 6, QMargins margins = {});
QBoxLayout* column(std::initializer_list<LayoutEntry> entries, int spacing = 6, QMargins margins = {});

/// A widget that holds nothing but a layout.
QWidget* boxed(QLayout* layout);
/// Gives a widget the background of tables and charts in place of the window's.
void useSurface(QWidget* widget);
QWidget* hairline();

} // namespace regwatch::ui
