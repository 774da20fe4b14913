#include "ui/window/main_window.h"

#include "ui/format/format.h"
#include "ui/views/branch_tree.h"
#include "ui/views/register_table.h"
#include "ui/window/actions/copy_actions.h"
#include "ui/window/actions/exporter.h"
#include "ui/window/actions/register_actions.h"
#include "ui/window/desktop_notifier.h"
#include "ui/window/dialogs/connect_dialog.h"
#include "ui/window/history/availability_view.h"
#include "ui/window/history/history_view.h"
#include "ui/window/menu_bar.h"
#include "ui/window/panels/details_pane.h"
#include "ui/window/panels/problem_banners.h"
#include "ui/window/panels/register_pane.h"
#include "ui/window/panels/status_line.h"
#include "ui/window/preferences.h"
#include "ui/window/session.h"
#include "ui/window/settings/no_channel_banner.h"
#include "ui/window/widgets/banner.h"
#include "ui/window/widgets/layouts.h"
#include "ui/window/workspace.h"

#include <QCloseEvent>
#include <QScreen>
#include <QToolButton>

namespace regwatch::ui {
namespace {

QMenu* addContextMenu(QAbstractItemView* view)
{
    auto* menu = new QMenu(view);
    view->setContextMenuPolicy(Qt::CustomContextMenu);
    QObject::connect(view, &QWidget::customContextMenuRequested, menu, [view, menu](QPoint position) {
        view->setFocus(); // which makes it the target of the actions
        menu->popup(view->viewport()->mapToGlobal(position));
    });
    return menu;
}

/// A device that connects for each write may have no connection at this moment, and write only now and then.
bool hasClients(const Status& status)
{
    return status.connections > 0 || status.current.registers > 0 || status.current.readRate > 0;
}

} // namespace

MainWindow::MainWindow(Session* session) : session_(session), workspace_(new Workspace(session))
{
    setCentralWidget(withBanners());
    addActionsAndMenus();
    notifier_ = new DesktopNotifier(session->feed(), this);
    restoreLayout();
    updateTitle();
    connect(session, &Session::accessChanged, this, &MainWindow::updateTitle);
    workspace_->registers()->table()->setFocus();
}

QWidget* MainWindow::withBanners()
{
    auto* problems = new ProblemBanners(session_->feed());
    connect(problems, &ProblemBanners::connectRequested, this,
            [this] { (new ConnectDialog(session_, this))->open(); });

    // At the top, the pause's banner would shift the rows under the pointer.
    return boxed(column({problems, {workspace_, 1}, new NoChannelBanner(session_), makePauseBanner()}, 0));
}

/// Keeps a paused view from being taken for a live one.
QWidget* MainWindow::makePauseBanner()
{
    LiveFeed* feed = session_->feed();
    auto* banner = new Banner(tr("Pause"));
    const auto refresh = [banner, feed] {
        if (!feed->isPaused())
            return banner->hide();
        const QString time = format::time(feed->toWallTime(feed->now()));
        banner->announce(&Colors::accent, tr("Paused"),
                         tr("The view stands at %1. The server keeps running.").arg(time));
    };
    connect(banner->addButton(tr("Resume")), &QToolButton::clicked, feed, [feed] { feed->setPaused(false); });
    connect(feed, &LiveFeed::pausedChanged, banner, refresh);
    // Later, because a banner that is shown before it has a parent opens as a window of its own.
    QMetaObject::invokeMethod(banner, refresh, Qt::QueuedConnection);
    return banner;
}

void MainWindow::addActionsAndMenus()
{
    RegisterPane* registers = workspace_->registers();
    auto* actions = new RegisterActions(session_, registers->table(), workspace_->tree(), this);
    const QList<QAction*> copies = makeCopyActions(session_, registers->table());
    auto* exporter = new Exporter(session_);
    auto* status = new StatusLine(session_);
    menus_ = new MenuBar(session_, workspace_, actions, copies, exporter);
    connect(menus_, &MenuBar::quitChosen, this, &MainWindow::quit);
    setMenuBar(menus_);
    setStatusBar(status);
    status->addPermanentWidget(exporter);
    connect(workspace_->history(), &HistoryView::exportRequested, exporter, &Exporter::exportCsv);
    connect(workspace_->availability(), &AvailabilityView::exportRequested, exporter, &Exporter::exportCsv);
    workspace_->addButton(menus_->pause());
    workspace_->addButton(actions->create());

    QMenu* tableMenu = addContextMenu(registers->table());
    tableMenu->addActions(copies);
    actions->addTo(tableMenu);
    QMenu* treeMenu = addContextMenu(workspace_->tree());
    treeMenu->addAction(actions->create());
    actions->addTo(treeMenu);

    connect(
        workspace_->details(), &DetailsPane::actionRequested, actions,
        [actions](Action::Kind kind, const QByteArray& name) { actions->start(kind, {.names = {name}}); });
    connect(status, &StatusLine::unmuteRequested, actions,
            [actions](const Target& target) { actions->perform(Action::Kind::Unmute, target); });
}

void MainWindow::restoreLayout()
{
    const Preferences preferences;
    if (!restoreGeometry(preferences.value("layout/geometry").toByteArray())) {
        const QSize wanted(1440, 900);
        resize(wanted.boundedTo(screen()->availableSize() * 0.9));
        if (size() != wanted)
            setWindowState(Qt::WindowMaximized);
    }
    workspace_->restoreLayout(preferences);
}

void MainWindow::saveLayout() const
{
    Preferences preferences;
    preferences.setValue("layout/geometry", saveGeometry());
    workspace_->saveLayout(preferences);
}

void MainWindow::updateTitle()
{
    const LiveFeed* feed = session_->feed();
    QStringList parts;
    if (session_->isDemo() && !session_->isAttached())
        parts += tr("Demo");
    if (feed->isOffline())
        parts += tr("Offline");
    else if (feed->missing().unmuted > 0)
        parts += tr("%1 silent").arg(format::count(feed->missing().unmuted));
    if (feed->source())
        parts += feed->source()->url();
    setWindowTitle((parts << "regwatch").join(" – "));
}

void MainWindow::showEvent(QShowEvent*)
{
    session_->feed()->setVisible(true);
}

void MainWindow::hideEvent(QHideEvent*)
{
    session_->feed()->setVisible(false);
}

void MainWindow::bringUp()
{
    setWindowState(windowState() & ~Qt::WindowMinimized);
    show();
    raise();
    activateWindow();
}

bool MainWindow::canHideInTray() const
{
    return notifier_->findTray() && !session_->isDemo();
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->ignore();
    if (canHideInTray() && Preferences().closesToTray())
        notifier_->hideInTray();
    else
        quit();
}

/// Quitting stops the built-in server, which need not be the one on show: so that one is asked about its
/// clients. A second attempt does not wait for its answer.
void MainWindow::quit()
{
    if (!session_->embedded() || session_->isDemo() || std::exchange(isAskingServer_, true))
        return finish();
    session_->embedded()->fetchStatus(this, [this](const Result<Status>& status) {
        if (!std::exchange(isAskingServer_, false))
            return;
        if (status && hasClients(*status))
            askToQuit();
        else
            finish();
    });
}

void MainWindow::askToQuit()
{
    auto* question = new FormDialog(this, tr("Quit and stop the server?"), tr("Quit"));
    const QString otherWay = canHideInTray()
                                 ? tr("It can keep watching from the tray instead.")
                                 : tr("To keep a server running without a window, start it with --no-gui.");
    question->add(Label::paragraph(
        tr("Clients are using the built-in server, and quitting stops it.") + ' ' + otherWay, nullptr));
    if (canHideInTray()) {
        connect(question->addButton(tr("Keep Watching")), &QPushButton::clicked, this, [this, question] {
            question->reject();
            notifier_->hideInTray();
        });
    }
    question->preferCancel();
    connect(question, &QDialog::accepted, this, &MainWindow::finish);
    bringUp();
    question->open();
}

void MainWindow::finish()
{
    isAskingServer_ = false;
    hide();
    emit finished();
}

} // namespace regwatch::ui
