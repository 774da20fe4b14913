#include "ui/window/settings/channels_page.h"

#include "ui/window/session.h"
#include "ui/window/settings/test_footer.h"

namespace regwatch::ui {

ChannelsPage::ChannelsPage(SettingsDraft* draft, Session* session)
    : SectionPage(draft, config::Table::Channel,
                  tr("A channel tells somebody of the incidents of the registers that it matches."))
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

    const auto send = [this, draft, session](const QByteArray& toml, Then<config::TestResult> then) {
        session->feed()->source()->testChannel(draft->section(form()->id()).name(), toml, this,
                                               std::move(then));
    };
    auto* footer =
        new TestFooter(draft, form(), session,
                       {tr("Send Test"), tr("The server sends a message with these settings, saved or not."),
                        tr("Sending…"), tr("Not delivered: %1")},
                       send);
    connect(footer, &TestFooter::foundMistake, this, &SectionPage::goTo);
    setFooter(footer);
    connect(form(), &SectionForm::changed, this, &ChannelsPage::fitForm);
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
}

} // namespace regwatch::ui
