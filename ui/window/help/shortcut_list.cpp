#include "ui/window/help/shortcut_list.h"

#include <QHeaderView>
#include <QMenuBar>
#include <QRegularExpression>
#include <QScreen>
#include <QTreeWidget>

namespace regwatch::ui {
namespace {

/// Without the mark of its mnemonic, which Chinese puts in brackets, and without an ellipsis.
QString plainTitle(const QAction* action)
{
    static const QRegularExpression marks(R"(\(&.\)|&(.)|…)");
    return action->text().replace(marks, "\\1");
}

QList<QAction*> actionsBelow(const QMenu* menu)
{
    QList<QAction*> actions;
    for (QAction* action : menu->actions())
        actions += action->menu() ? actionsBelow(action->menu()) : QList{action};
    return actions;
}

} // namespace

ShortcutList::ShortcutList(QMenuBar* menus) : FormDialog(menus, tr("Keyboard shortcuts"), {})
{
    auto* tree = new QTreeWidget;
    QSet<const QAction*> listed;
    const auto addGroup = [&](const QString& title, const QList<QAction*>& actions) {
        auto group = std::make_unique<QTreeWidgetItem>(QStringList{title});
        group->setSizeHint(0, {0, fontMetrics().height() + 6});
        group->setFont(0, scaledFont(font(), 1, QFont::DemiBold));
        for (const QAction* action : actions) {
            if (action->shortcut().isEmpty() || action->text().isEmpty() || listed.contains(action))
                continue;
            listed += action;
            const QString keys = QKeySequence::listToString(action->shortcuts(), QKeySequence::NativeText);
            group->addChild(new QTreeWidgetItem({plainTitle(action), keys}));
        }
        if (group->childCount() > 0)
            tree->addTopLevelItem(group.release());
    };
    for (const QAction* title : menus->actions())
        addGroup(plainTitle(title), actionsBelow(title->menu()));
    addGroup(tr("Other"), menus->window()->findChildren<QAction*>());

    tree->setAccessibleName(accessibleName());
    tree->setColumnCount(2);
    tree->setUniformRowHeights(true); // that of the first
    tree->setHeaderHidden(true);
    tree->setRootIsDecorated(false);
    tree->setItemsExpandable(false);
    tree->expandAll();
    tree->header()->setStretchLastSection(false);
    tree->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    tree->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    tree->setMinimumHeight(screen()->availableSize().height() * 3 / 5);
    add({tree, 1});
}

} // namespace regwatch::ui
