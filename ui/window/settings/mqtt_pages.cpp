#include "ui/window/settings/mqtt_pages.h"

#include "ui/window/session.h"
#include "ui/window/settings/test_footer.h"

namespace regwatch::ui {

MqttPage::MqttPage(SettingsDraft* draft, Session* session)
    : SectionPage(
          draft, config::Table::Mqtt,
          tr("The server listens to a broker and tells which devices fall silent. It never publishes."))
{
    form()->addField("url", {tr("Broker"), "mqtt://HOST", tr("Or mqtts://HOST for TLS.")});
    form()->addField("user", {tr("User"), tr("Optional")});
    form()->addField("password", {tr("Password")});
    form()->addField("ca_certificate", {tr("CA certificate"), tr("As PEM, if the system does not trust it")});
    form()->addField("topics", {tr("Topics"), tr("All"), tr("One filter a line, such as zigbee2mqtt/#.")});
    form()->addField("min_ttl",
                     {tr("Shortest TTL"), "1m", tr("For TTLs that are learned from a topic's rhythm.")});

    auto* footer =
        new TestFooter(draft, form(), session,
                       {tr("Test Connection"), tr("The server connects with these settings, saved or not."),
                        tr("Connecting…"), tr("Not connected: %1")},
                       [this, session](const QByteArray& toml, Then<config::TestResult> then) {
                           session->feed()->source()->testBroker(toml, this, std::move(then));
                       });
    connect(footer, &TestFooter::foundMistake, this, &SectionPage::goTo);
    setFooter(footer);
}

MqttTtlPage::MqttTtlPage(SettingsDraft* draft)
    : SectionPage(
          draft, config::Table::MqttTtl,
          tr("A TTL given here takes the place of a declared or learned one. The first that matches counts."))
{
    form()->addPatternFields();
    form()->reword(
        "match", {tr("Registers"), tr("All"), tr("One pattern a line, such as mqtt.garden.* for garden/#.")});
    form()->addField("ttl", {tr("TTL"), {}, tr("Such as 30s, 10m, 1h30m or 2d")});
}

} // namespace regwatch::ui
