#include "ui/window/panels/status_line.h"

#include "ui/format/format.h"
#include "ui/window/session.h"
#include "ui/window/widgets/choice_buttons.h"
#include "ui/window/widgets/label.h"
#include "ui/window/widgets/layouts.h"
#include "ui/window/widgets/throttle.h"

#include <QMenu>

namespace regwatch::ui {

StatusLine::StatusLine(Session* session)
    : session_(session), connection_(new Label), address_(new Label({}, &Colors::dimmed)),
      access_(new Label({}, &Colors::late)), clients_(new Label({}, &Colors::dimmed)), mutes_(flatButton({}))
{
    setSizeGripEnabled(false);
    access_->setObjectName("access");
    mutes_->setObjectName("mutes");
    mutes_->setFixedHeight(fontMetrics().height() + 4);
    connect(mutes_, &QToolButton::clicked, this, &StatusLine::listMutes);
    addWidget(boxed(row({connection_, address_, {}}, 8, {6, 2, 0, 2})), 1);
    addPermanentWidget(boxed(row({access_, mutes_, clients_}, 12, {0, 0, 6, 0})));

    connect(session, &Session::reported, this, [this](const QString& text) { showMessage(text, 5000); });
    auto* throttle = new Throttle(this, 0ms, [this] { refresh(); });
    connect(session, &Session::accessChanged, throttle, &Throttle::request);
    connect(session->feed(), &LiveFeed::pausedChanged, throttle, &Throttle::request);
}

void StatusLine::refresh()
{
    const LiveFeed* feed = session_->feed();
    const auto say = [this](const QString& text, Tone tone) { connection_->say("● " + text, tone); };
    if (feed->isOffline())
        say(tr("Offline"), &Colors::critical);
    else if (feed->state() == LiveFeed::ConnectionState::Connecting)
        say(tr("Connecting…"), &Colors::late);
    else if (feed->isPaused())
        say(tr("Paused"), &Colors::accent);
    else
        say(tr("Connected"), &Colors::ok);

    const QString url = feed->source() ? feed->source()->url() : QString();
    address_->setText(session_->isAttached() ? url : tr("Built-in server at %1").arg(url));
    access_->setText(session_->isReadOnly() ? tr("Read-only")
                     : session_->isViewer() ? tr("Read-only: no operator's token")
                                            : QString());

    const Status& status = feed->status();
    mutes_->setVisible(!status.mutes.isEmpty());
    mutes_->setText(tr("%Ln mute(s)", nullptr, int(status.mutes.size())));
    clients_->setVisible(feed->isLive());
    // A token with a prefix is told nothing of other clients.
    QStringList parts = status.branch.isEmpty()
                            ? QStringList{tr("%Ln connection(s)", nullptr, int(status.connections)),
                                          tr("%Ln open poll(s)", nullptr, int(status.pollers))}
                            : QStringList{tr("token confined to %1").arg(format::branch(status.branch))};
    parts += tr("up %1").arg(format::duration(std::chrono::floor<std::chrono::seconds>(status.uptime)));
    clients_->setText(parts.join("  ·  "));
}

void StatusLine::listMutes()
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    constexpr qsizetype mostListed = 30;
    const QList<Mute>& mutes = session_->feed()->status().mutes;
    for (const Mute& mute : mutes.mid(0, mostListed)) {
        const Target target{.names = {mute.branch}};
        const QString name = format::branch(mute.branch).replace('&', "&&");
        QAction* unmute =
            menu->addAction(tr("Unmute %1 (%2 left)").arg(name, format::duration(mute.remaining)), this,
                            [this, target] { emit unmuteRequested(target); });
        unmute->setEnabled(session_->canAct());
    }
    if (mutes.size() > mostListed) {
        menu->addAction(tr("%1 more: filter the table by the state Muted")
                            .arg(format::count(mutes.size() - mostListed)))
            ->setEnabled(false);
    }
    menu->popup(mutes_->mapToGlobal(QPoint(0, -menu->sizeHint().height())));
}

} // namespace regwatch::ui
