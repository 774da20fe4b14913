#include "ui/window/settings/settings_dialog.h"

#include "ui/window/dialogs/prompts.h"
#include "ui/window/session.h"
#include "ui/window/settings/channels_page.h"
#include "ui/window/settings/mqtt_pages.h"
#include "ui/window/settings/network_page.h"
#include "ui/window/settings/rules_page.h"
#include "ui/window/widgets/plain_views.h"

#include <QListWidget>
#include <QScreen>
#include <QStackedWidget>

namespace regwatch::ui {

SettingsDialog::SettingsDialog(Session* session, config::Table firstPage, QWidget* parent)
    : FormDialog(parent, tr("Server settings"), tr("Save")), session_(session),
      draft_(new SettingsDraft(this)), titles_(makePlainList("pages", tr("Server settings"))),
      pages_(new QStackedWidget), body_(boxed(row({titles_, {pages_, 1}}, 16))), notice_(Label::paragraph())
{
    addPage(tr("Rules"), new RulesPage(draft_, session->feed()->rows()));
    addPage(tr("Channels"), new ChannelsPage(draft_, session));
    addPage("MQTT", new MqttPage(draft_, session));
    addPage(tr("MQTT TTLs"), new MqttTtlPage(draft_));
    if (session->builtIn() && !session->isAttached()) {
        network_ = new NetworkPage(session);
        addPage(tr("Network"), network_);
    }

    titles_->setFixedWidth(fontMetrics().height() * 8);
    notice_->setAlignment(Qt::AlignCenter);
    add({body_, 1});
    add({notice_, 1});
    connect(titles_, &QListWidget::currentRowChanged, pages_, &QStackedWidget::setCurrentIndex);
    connect(session, &Session::accessChanged, this, &SettingsDialog::refresh);
    connect(draft_, &SettingsDraft::changed, this, [this] {
        problem_.clear();
        refresh();
    });
    turnTo(firstPage);
    refresh();
    const int line = fontMetrics().height();
    resize(QSize(66 * line, 44 * line).boundedTo(screen()->availableSize() * 0.95));
}

void SettingsDialog::reject()
{
    if (!draft_->isModified() && !(network_ && network_->isModified()))
        return FormDialog::reject();
    askToProceed(this, tr("Discard your changes?"), tr("They have not been saved."), tr("Discard"),
                 [this] { done(Rejected); });
}

void SettingsDialog::addPage(const QString& title, QWidget* page)
{
    titles_->addItem(title);
    pages_->addWidget(page);
}

SectionPage* SettingsDialog::turnTo(config::Table table)
{
    for (SectionPage* page : pages_->findChildren<SectionPage*>()) {
        if (page->table() == table) {
            titles_->setCurrentRow(pages_->indexOf(page));
            return page;
        }
    }
    return nullptr;
}

void SettingsDialog::goTo(const SettingsDraft::Place& place)
{
    if (SectionPage* page = turnTo(draft_->section(place.id).table))
        page->goTo(place);
}

void SettingsDialog::load()
{
    wantsLoad_ = false;
    isWaiting_ = true;
    session_->feed()->source()->fetchConfiguration(this, [this](const Result<QByteArray>& toml) {
        try {
            if (!toml)
                throw toml.error();
            draft_->merge(*toml);
            if (!std::exchange(isLoaded_, true))
                titles_->setFocus(); // until now only Cancel could have it
            else
                problem_ =
                    tr("Not saved: somebody else has saved meanwhile. Their changes are now here beside "
                       "yours; look them over and save again.");
        } catch (const Error& error) {
            problem_ = tr("The settings cannot be read: %1").arg(error.message());
        }
        isWaiting_ = false;
        refresh();
        if (const auto conflict = draft_->firstConflict())
            goTo(*conflict);
    });
}

void SettingsDialog::submit()
{
    if (const auto mistake = draft_->reveal()) {
        goTo(*mistake);
        problem_ = tr("Not saved: a field needs correcting.");
        return refresh();
    }
    const bool movesNetwork = network_ && network_->isModified();
    if (movesNetwork && !network_->apply())
        return titles_->setCurrentRow(pages_->indexOf(network_));
    isWaiting_ = true;
    refresh();
    session_->feed()->source()->applyConfiguration(
        draft_->toml(), this, [this, movesNetwork](const Result<config::Applied>& applied) {
            if (applied) {
                session_->report(applied->isNew || movesNetwork ? tr("The settings are saved.")
                                                                : tr("Nothing changed."));
                return accept();
            }
            if (applied.error().kind() == Error::Kind::Conflict)
                return load();
            isWaiting_ = false;
            problem_ = tr("Not saved: %1").arg(applied.error().message());
            refresh();
        });
}

QString SettingsDialog::whyUnreadable() const
{
    const LiveFeed* feed = session_->feed();
    if (feed->isOffline() || !feed->hasStatus())
        return tr("The server is not connected.");
    if (session_->isViewer())
        return tr("Seeing and changing the settings takes an operator's token.");
    if (!feed->status().branch.isEmpty())
        return tr("The settings are for the whole server, and this token is confined to a branch.");
    return {};
}

void SettingsDialog::refresh()
{
    QString reason = whyUnreadable();
    if (!reason.isEmpty())
        wantsLoad_ = !isLoaded_;
    else if (wantsLoad_ && !isWaiting_)
        load();
    body_->setVisible(isLoaded_);
    notice_->setVisible(!isLoaded_);
    notice_->setText(!reason.isEmpty() ? reason : isWaiting_ ? tr("Loading…") : problem_);

    if (reason.isEmpty())
        reason = session_->whyActionsAreDisabled();
    showProblem(!isLoaded_ ? QString() : reason.isEmpty() ? problem_ : reason);
    submitButton()->setEnabled(isLoaded_ && reason.isEmpty() && !isWaiting_);
    // What is typed while a save is under way would be lost when that closes the dialog.
    for (SectionPage* page : pages_->findChildren<SectionPage*>())
        page->setReadOnly(session_->isReadOnly() || isWaiting_);
}

} // namespace regwatch::ui
