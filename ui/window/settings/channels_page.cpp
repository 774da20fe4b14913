#include "ui/window/settings/channels_page.h"

#include "ui/window/session.h"
#include "ui/window/widgets/label.h"
#include "ui/window/widgets/layouts.h"

#include <QPushButton>

namespace regwatch::ui {

ChannelsPage::ChannelsPage(SettingsDraft* draft, Session* session)
    : SectionPage(draft, config::Table::Channel,
                  tr("A channel tells somebody of the incidents of the registers that it matches.")),
      session_(session), send_(new QPushButton(tr("Send Test"))), answer_(Label::paragraph())
{
    form()->addField("name", {tr("Name")});
    form()->addField("type", {tr("Type")},
                     {{"ntfy", tr("ntfy, for phones")},
                      {"email", tr("E-mail")},
                      {"teams", "Microsoft Teams"},
                      {"webhook", tr("Webhook, as for Slack or Mattermost")},
                      {"alertmanager", "Prometheus Alertmanager"}});
    form()->addField("url", urlWording(Channel::Type::Webhook));
    form()->addField("from", {tr("Sender"), "regwatch@example.org"});
    form()->addField("to", {tr("Recipients"), tr("One address a line")});
    form()->addPatternFields();
    form()->addField("remind", {tr("Remind every"), tr("Never"),
                                tr("Such as 1h. Reminders end when somebody acknowledges the incident.")});
    form()->addField("user", {tr("User"), tr("Optional")});
    form()->addField("password", {tr("Password")});
    form()->addField("token", {tr("Token"), tr("In place of a user and password")});
    form()->addField("ca_certificate", {tr("CA certificate"), tr("As PEM, if the system does not trust it")});

    send_->setAutoDefault(false);
    answer_->setObjectName("answer");
    answer_->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    answer_->setMinimumHeight(2 * fontMetrics().lineSpacing()); // so that an answer does not move the button
    setFooter(boxed(row({send_, {answer_, 1}}, 12)));
    connect(send_, &QPushButton::clicked, this, &ChannelsPage::sendTest);
    connect(form(), &SectionForm::changed, this, &ChannelsPage::fitForm);
    connect(session, &Session::accessChanged, this, &ChannelsPage::refreshFooter);
}

config::Section ChannelsPage::blankSection() const
{
    return {config::Table::Channel, {{"type", {"ntfy"}}}};
}

SectionForm::Wording ChannelsPage::urlWording(Channel::Type type)
{
    switch (type) {
    case Channel::Type::Webhook:
        return {"URL", "https://…", tr("Each alert is posted there as JSON.")};
    case Channel::Type::Ntfy:
        return {tr("Topic URL"), "https://ntfy.sh/…",
                tr("Subscribe to the same topic in the ntfy app. Choose one that is hard to guess.")};
    case Channel::Type::Email:
        return {tr("Mail server"), "smtps://mail.example.org", tr("Or smtp://HOST:587 for STARTTLS.")};
    case Channel::Type::Teams:
        return {tr("Workflow URL"), "https://…", tr("From a Teams workflow that a webhook request starts.")};
    case Channel::Type::Alertmanager:
        return {"URL", "http://alertmanager.example.org:9093", tr("The address of its web page.")};
    }
    Q_UNREACHABLE();
}

void ChannelsPage::fitForm(const config::Section& section)
{
    const Channel::Type type = std::get<Channel>(config::blankEntry(section)).type;
    form()->reword("url", urlWording(type));
    for (const char* key : {"user", "password", "token", "ca_certificate"})
        form()->offer(key, type != Channel::Type::Teams); // its URL is all the proof that it wants
    refreshFooter();
}

void ChannelsPage::sendTest()
{
    const SettingsDraft::Id id = form()->id();
    if (const auto mistake = draft()->reveal(id))
        return goTo(*mistake);
    test_ = {id, draft()->tomlOf(id)};
    const auto take = [this, toml = test_.toml](const Result<config::TestResult>& result) {
        if (test_.toml == toml)
            test_.result = result ? *result : config::TestResult{false, result.error().message()};
        refreshFooter();
    };
    session_->feed()->source()->testChannel(draft()->section(id).name(), test_.toml, this, take);
    refreshFooter();
}

void ChannelsPage::refreshFooter()
{
    const SettingsDraft::Id id = form()->id();
    const bool isTested = id != 0 && id == test_.id && draft()->tomlOf(id) == test_.toml;
    const auto say = [this](const QString& text, Tone tone) {
        answer_->setText(text);
        answer_->setTone(tone);
    };
    send_->setEnabled(session_->canAct() && (!isTested || test_.result));
    if (!isTested)
        say(tr("The server sends a message with these settings, saved or not."), &Colors::dimmed);
    else if (!test_.result)
        say(tr("Sending…"), &Colors::dimmed);
    else if (test_.result->delivered)
        say(test_.result->answer, &Colors::ok);
    else
        say(tr("Not delivered: %1").arg(test_.result->answer), &Colors::critical);
}

} // namespace regwatch::ui
