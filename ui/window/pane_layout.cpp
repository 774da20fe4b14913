#include "ui/window/pane_layout.h"

#include <QAction>
#include <QEvent>
#include <QSettings>
#include <QSplitter>

namespace regwatch::ui {

PaneLayout::PaneLayout(QWidget* widget, std::function<void()> fit) : QObject(widget), fit_(std::move(fit))
{
    widget->installEventFilter(this);
}

QSplitter* PaneLayout::split(const QString& name, Qt::Orientation orientation, QWidget* first,
                             QWidget* second)
{
    auto* splitter = new QSplitter(orientation);
    splitter->setObjectName(name);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(first);
    splitter->addWidget(second);
    connect(splitter, &QSplitter::splitterMoved, this, &PaneLayout::keep);
    splitters_ += splitter;
    return splitter;
}

QAction* PaneLayout::addSwitch(const QString& name, const QString& text, const QKeySequence& shortcut)
{
    auto* action = new QAction(text, this);
    action->setObjectName(name);
    action->setShortcut(shortcut);
    action->setCheckable(true);
    action->setChecked(true);
    connect(action, &QAction::toggled, this, &PaneLayout::switched);
    connect(action, &QAction::triggered, this, &PaneLayout::keep);
    switches_ += action;
    return action;
}

void PaneLayout::reset()
{
    isArranged_ = false;
    fit_();
}

void PaneLayout::save(QSettings& settings) const
{
    settings.setValue("layout/arranged", isArranged_);
    for (const QAction* action : switches_)
        settings.setValue("layout/" + action->objectName(), action->isChecked());
    for (const QSplitter* splitter : splitters_)
        settings.setValue("layout/" + splitter->objectName(), splitter->saveState());
}

void PaneLayout::restore(const QSettings& settings)
{
    const auto isOff = [&](const QAction* action) {
        return !settings.value("layout/" + action->objectName(), true).toBool();
    };
    // Where the settings do not say, a hidden pane shows that somebody has arranged them.
    isArranged_ = settings.value("layout/arranged", std::ranges::any_of(switches_, isOff)).toBool();
    if (!isArranged_)
        return;
    fit_(); // for what the settings lack
    for (QAction* action : std::as_const(switches_))
        action->setChecked(!isOff(action));
    for (QSplitter* splitter : std::as_const(splitters_))
        splitter->restoreState(settings.value("layout/" + splitter->objectName()).toByteArray());
}

bool PaneLayout::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::Resize && !isArranged_)
        fit_();
    return false;
}

} // namespace regwatch::ui
