#include "core/base/limits.h"
#include "tests/support/error_message.h"
#include "tests/support/test_suite.h"
#include "tests/ui/window/window_fixture.h"
#include "ui/window/settings/mqtt_pages.h"
#include "ui/window/settings/settings_dialog.h"

using namespace regwatch;
using test::WindowFixture;

class MqttInTheWindow : public QObject {
    Q_OBJECT

private slots:
    void aBrokerIsTestedBeforeItIsSaved()
    {
        WindowFixture fixture;
        fixture.source.testResult = {false, "the broker refuses the user or password"};
        (new ui::SettingsDialog(fixture.session.get(), config::Table::Mqtt, fixture.window()))->open();
        QTRY_VERIFY(fixture.dialog() && fixture.find<ui::MqttPage>()->isVisible());
        auto* url = fixture.find<ui::MqttPage>()->findChild<QWidget*>("url");
        url->setFocus();
        for (const char* text : {"mqtt://hub.example.org", "ada", "s3cret"}) {
            fixture.type(text);
            fixture.press("Tab");
        }
        fixture.click("Test Connection");
        fixture.press("Space"); // a second press must not reach Save
        QTRY_VERIFY(fixture.visibleText().contains("Not connected: the broker refuses the user or password"));
        const MqttSettings typed{.url = "mqtt://hub.example.org", .user = "ada", .password = "s3cret"};
        const MqttSettings tested = fixture.source.testedBrokers.value(0);
        QCOMPARE(tested.url + ' ' + tested.user + ' ' + tested.password, "mqtt://hub.example.org ada s3cret");
        QVERIFY(fixture.source.configuration.mqtt.url.isEmpty());

        fixture.click("Save");
        QTRY_VERIFY(fixture.source.configuration.mqtt == typed);
    }

    void theDetailsSayWhereATtlComesFrom()
    {
        WindowFixture fixture;
        const auto put = [&](const char* name, const QByteArray& source, Duration ttl) {
            fixture.source.put({.name = name,
                                .value = "1",
                                .metadata = "{\"topic\":\"t\",\"ttl_source\":\"" + source + "\"}",
                                .ttl = ttl,
                                .remaining = ttl});
        };
        put("a.sensor", "learned", 1h);
        put("a.button", "unwatched", limits::longestDuration);
        fixture.settle();
        fixture.clickRow("a.sensor");
        QTRY_VERIFY(fixture.visibleText().contains("learned from its rhythm"));
        REGWATCH_CONTAINS(fixture.visibleText(), "TTL ends");
        fixture.clickRow("a.button");
        QTRY_VERIFY(fixture.visibleText().contains("not watched: it has no rhythm"));
        QVERIFY(!fixture.visibleText().contains("TTL ends"));
        QCOMPARE(fixture.table()->model()->index(0, ui::RegisterModel::TtlColumn).data(), "not watched");
    }
};

REGWATCH_TEST(MqttInTheWindow)
#include "mqtt_test.moc"
