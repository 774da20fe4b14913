#include "ui/window/menu_bar.h"

#include "translations/language.h"
#include "ui/views/register_table.h"
#include "ui/window/actions/exporter.h"
#include "ui/window/actions/register_actions.h"
#include "ui/window/charts/chart_frame.h"
#include "ui/window/desktop_notifier.h"
#include "ui/window/dialogs/connect_dialog.h"
#include "ui/window/dialogs/heartbeat_dialog.h"
#include "ui/window/dialogs/prompts.h"
#include "ui/window/dialogs/start_dialog.h"
#include "ui/window/help/manual_window.h"
#include "ui/window/help/shortcut_list.h"
#include "ui/window/pane_layout.h"
#include "ui/window/panels/event_pane.h"
#include "ui/window/panels/filter_bar.h"
#include "ui/window/panels/open_incidents.h"
#include "ui/window/panels/register_pane.h"
#include "ui/window/panels/saved_filters.h"
#include "ui/window/preferences.h"
#include "ui/window/session.h"
#include "ui/window/settings/settings_dialog.h"
#include "ui/window/workspace.h"

#include <QActionGroup>
#include <QHeaderView>

namespace regwatch::ui {
namespace {

QAction* addSwitch(QMenu* menu, const QString& text, bool isOn, std::function<void(bool)> change)
{
    QAction* action = menu->addAction(text);
    action->setCheckable(true);
    action->setChecked(isOn);
    QObject::connect(action, &QAction::triggered, menu, std::move(change));
    return action;
}

} // namespace

MenuBar::MenuBar(Session* session, Workspace* workspace, const RegisterActions* actions,
                 const QList<QAction*>& copies, Exporter* exporter)
    : session_(session), workspace_(workspace)
{
    addFileMenu(exporter);
    addEditMenu(copies);
    QMenu* registers = addMenu(tr("&Register"));
    registers->addActions({actions->create(), actions->expect()});
    registers->addAction(tr("New Heart&beat URL…"), this,
                         [this] { (new HeartbeatDialog(session_, this))->open(); });
    actions->addTo(registers);
    addMenu(tr("&Incidents"))->addActions(workspace->incidents()->commands());
    addViewMenu();
    addSettingsMenu();
    addHelpMenu();
}

void MenuBar::addFileMenu(Exporter* exporter)
{
    QMenu* menu = addMenu(tr("&File"));
    menu->addAction(tr("&Connect…"), QKeySequence("Ctrl+O"), this,
                    [this] { (new ConnectDialog(session_, this))->open(); });
    if (session_->builtIn() || session_->embedded()) {
        QAction* back = menu->addAction(tr("Show the &Built-in Server"), this,
                                        [this] { StartDialog::showBuiltIn(session_, this); });
        back->setEnabled(session_->isAttached());
        connect(session_, &Session::accessChanged, back,
                [this, back] { back->setEnabled(session_->isAttached()); });
    }

    menu->addSeparator();
    menu->addAction(tr("Export &Registers…"), QKeySequence("Ctrl+S"), this,
                    [this, exporter] { exporter->exportRegisters(workspace_->registers()->model()); });
    menu->addAction(tr("Export &Events…"), QKeySequence("Ctrl+Shift+S"), exporter, &Exporter::exportEvents);
    QAction* image = menu->addAction(tr("Save Charts as &PNG…"), this,
                                     [this] { ChartFrame::saveImage(workspace_->charts()); });
    connect(menu, &QMenu::aboutToShow, image,
            [this, image] { image->setEnabled(workspace_->charts() != nullptr); });

    menu->addSeparator();
    menu->addAction(tr("&Quit"), QKeySequence("Ctrl+Q"), this, &MenuBar::quitChosen);
}

void MenuBar::addEditMenu(const QList<QAction*>& copies)
{
    QMenu* menu = addMenu(tr("&Edit"));
    menu->addActions(copies);
    menu->addSeparator();
    menu->addAction(tr("Select &All"), QKeySequence::SelectAll, this, [this] {
        RegisterTable* table = workspace_->showTable()->table();
        table->setFocus();
        table->selectAll();
    });
    menu->addAction(tr("&Filter"), QKeySequence::Find, this,
                    [this] { workspace_->showTable()->filterBar()->setFocus(Qt::ShortcutFocusReason); });
    menu->addAction(tr("Search &Events"), QKeySequence("Ctrl+Shift+F"), this, [this] {
        workspace_->showPage(ActivityPane::Events);
        workspace_->activity()->events()->focusSearch();
    });
}

void MenuBar::addViewMenu()
{
    LiveFeed* feed = session_->feed();
    QMenu* menu = addMenu(tr("&View"));
    pause_ = addSwitch(menu, tr("&Pause"), feed->isPaused(), [feed](bool isOn) { feed->setPaused(isOn); });
    pause_->setShortcuts({QKeySequence("Ctrl+P"), QKeySequence(Qt::Key_Pause)});
    pause_->setIconText(tr("Pause"));
    pause_->setToolTip(tr("Freezes the view. The server keeps running."));
    connect(feed, &LiveFeed::pausedChanged, pause_, &QAction::setChecked);

    menu->addSeparator();
    menu->addAction(tr("&All Registers"), QKeySequence("Ctrl+0"), this,
                    [this] { workspace_->showTable()->showOnly(StateFilter::All); });
    menu->addAction(tr("S&ilent Registers"), QKeySequence("Ctrl+L"), this,
                    [this] { workspace_->showTable()->showOnly(StateFilter::Missing); });
    menu->addMenu(workspace_->registers()->savedFilters());
    addSortMenu(menu->addMenu(tr("S&ort By")));
    menu->addAction(tr("Go to the &Table"), QKeySequence("Ctrl+G"), this,
                    [this] { workspace_->showTable()->table()->enter(); });
    menu->addAction(tr("&Go to the Branches"), QKeySequence("Ctrl+T"), workspace_, &Workspace::enterTree);

    menu->addSeparator();
    menu->addActions(workspace_->viewActions());

    menu->addSeparator();
    for (int index = 0; index < ActivityPane::PageCount; ++index) {
        const auto page = ActivityPane::Page(index);
        menu->addAction(ActivityPane::nameOf(page), QKeySequence(QString("Ctrl+%1").arg(index + 1)), this,
                        [this, page] { workspace_->showPage(page); });
    }

    menu->addSeparator();
    menu->addActions(workspace_->panes()->switches());
    menu->addAction(tr("&Reset Layout"), workspace_->panes(), &PaneLayout::reset);
}

/// Like a click on a column's title: a second time turns the order round.
void MenuBar::addSortMenu(QMenu* menu)
{
    RegisterTable* table = workspace_->registers()->table();
    for (int column = 0; column < RegisterModel::ColumnCount; ++column) {
        const QString title = table->model()->headerData(column, Qt::Horizontal).toString();
        menu->addAction(title, table, [table, column] {
            const QHeaderView* header = table->horizontalHeader();
            const bool turns = header->sortIndicatorSection() == column &&
                               header->sortIndicatorOrder() == Qt::AscendingOrder;
            table->sortByColumn(column, turns ? Qt::DescendingOrder : Qt::AscendingOrder);
        });
    }
}

void MenuBar::addSettingsMenu()
{
    QMenu* menu = addMenu(tr("&Settings"));
    menu->addAction(tr("&Server Settings…"), QKeySequence("Ctrl+,"), this,
                    [this] { (new SettingsDialog(session_, config::Table::Rule, this))->open(); });
    menu->addSeparator();
    addChoices(menu->addMenu(tr("&Theme")),
               {{{}, tr("As the Desktop")}, {"light", tr("Light")}, {"dark", tr("Dark")}},
               Preferences().theme(), [this](const QString& theme) {
                   Preferences().setTheme(theme);
                   emit themeChosen();
               });

    Choices languages{{{}, tr("As the Desktop")}};
    for (const Language& language : availableLanguages())
        languages.emplaceBack(language.code, language.name);
    addChoices(menu->addMenu(tr("&Language")), languages, Preferences().language(),
               [this](const QString& code) {
                   Preferences().setLanguage(code);
                   emit languageChosen();
               });

    menu->addSeparator();
    addSwitch(menu, tr("Desktop &Notifications"), Preferences().notifies(),
              [](bool isOn) { Preferences().setNotifies(isOn); });
    QAction* toTray = addSwitch(menu, tr("&Close to the Tray"), Preferences().closesToTray(),
                                [](bool isOn) { Preferences().setClosesToTray(isOn); });
    connect(menu, &QMenu::aboutToShow, toTray, [this, toTray] {
        toTray->setVisible(DesktopNotifier::isTrayAvailable() && !session_->isDemo());
    });
    addSwitch(menu, tr("&Read-only"), session_->isReadOnly(), [this](bool isOn) {
        session_->setReadOnly(isOn);
    })->setEnabled(!session_->isAlwaysReadOnly());
}

void MenuBar::addHelpMenu()
{
    QMenu* menu = addMenu(tr("&Help"));
    menu->addAction(tr("&Manual"), QKeySequence("F1"), this, [this] { ManualWindow::showFor(window()); });
    menu->addAction(tr("&Keyboard Shortcuts"), QKeySequence("Ctrl+/"), this,
                    [this] { (new ShortcutList(this))->open(); });
    menu->addAction(tr("&About regwatch"), this, [this] { showAbout(this); });
}

void MenuBar::addChoices(QMenu* menu, const Choices& choices, const QString& chosen,
                         const std::function<void(const QString&)>& choose)
{
    auto* group = new QActionGroup(this);
    for (const auto& [key, text] : choices)
        group->addAction(addSwitch(menu, text, key == chosen, [choose, key = key](bool) { choose(key); }));
}

} // namespace regwatch::ui
