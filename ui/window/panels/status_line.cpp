#include "ui/window/panels/status_line.h"

#include "ui/format/format.h"
#include "ui/window/session.h"
#include "ui/window/widgets/label.h"
#include "ui/window/widgets/layouts.h"
#include "ui/window/widgets/pacer.h"

#include <QMenu>
#include <QToolButton>

namespace regwatch::ui {

StatusLine::StatusLine(Session* session)
    : session_(session), link_(new Label), address_(new Label({}, &Colors::dimmed)),
      access_(new Label({}, &Colors::late)), clients_(new Label({}, &Colors::dimmed)), mutes_(new QToolButton)
{
    setSizeGripEnabled(false);
    access_->setObjectName("access");
    mutes_->setObjectName("mutes");
    mutes_->setAutoRaise(true);
    mutes_->setFixedHeight(fontMetrics().height() + 4);
    connect(mutes_, &QToolButton::clicked, this, &StatusLine::listMutes);
    addWidget(boxed(row({link_, address_, {}}, 8, {6, 2, 0, 2})), 1);
    addPermanentWidget(boxed(row({access_, mutes_, clients_}, 12, {0, 0, 6, 0})));

    auto* pacer = new Pacer(this, 0ms, [this] { refresh(); });
    connect(session, &Session::accessChanged, pacer, &Pacer::request);
    connect(session->feed(), &LiveFeed::pausedChanged, pacer, &Pacer::request);
}

void StatusLine::report(const QString& message)
{
    showMessage(message, 5000);
}

void StatusLine::refresh()
{
    const LiveFeed* feed = session_->feed();
    const auto say = [this](const QString& text, Tone tone) {
        link_->setText("● " + text);
        link_->setTone(tone);
    };
    if (feed->link() == LiveFeed::Link::Lost)
        say(tr("Offline"), &Colors::critical);
    else if (feed->link() == LiveFeed::Link::Connecting)
        say(tr("Connecting…"), &Colors::late);
    else if (feed->isPaused())
        say(tr("Paused"), &Colors::accent);
    else
        say(tr("Live"), &Colors::ok);

    const QString url = feed->source() ? feed->source()->url() : QString();
    address_->setText(session_->isAttached() ? url : tr("Built-in server at %1").arg(url));
    access_->setText(session_->isReadOnly() ? tr("Read-only")
                     : session_->isViewer() ? tr("Read-only: no operator's token")
                                            : QString());

    const Status& status = feed->status();
    mutes_->setVisible(!status.mutes.isEmpty());
    mutes_->setText(tr("%Ln mute(s)", nullptr, int(status.mutes.size())));
    clients_->setVisible(feed->link() == LiveFeed::Link::Live);
    clients_->setText(QStringList{
        tr("%Ln connection(s)", nullptr, int(status.connections)),
        tr("%Ln open poll(s)", nullptr, int(status.pollers)),
        tr("up %1").arg(format::duration(std::chrono::floor<std::chrono::seconds>(status.uptime)))}
                          .join("  ·  "));
}

void StatusLine::listMutes()
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const Mute& mute : session_->feed()->status().mutes.mid(0, 30)) {
        const Target target =
            mute.branch.isEmpty() ? Target{.branch = mute.branch} : Target{.names = {mute.branch}};
        const QString name = format::branch(mute.branch).replace('&', "&&");
        QAction* unmute =
            menu->addAction(tr("Unmute %1 (%2 left)").arg(name, format::duration(mute.remaining)), this,
                            [this, target] { emit unmuteRequested(target); });
        unmute->setEnabled(session_->obstacle().isEmpty());
    }
    menu->popup(mutes_->mapToGlobal(QPoint(0, -menu->sizeHint().height())));
}

} // namespace regwatch::ui
