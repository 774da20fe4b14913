#include "core/base/missing_secrets.h"
#include "core/config/change.h"
#include "core/config/validation.h"
#include "tests/support/error_message.h"
#include "tests/support/test_suite.h"

using namespace regwatch;

class SecretsTest : public QObject {
    Q_OBJECT

    const Configuration present{
        .version = 1,
        .channels = {{.name = "a", .url = "https://one.example.org/s3cret-a", .token = "s3cret"},
                     {.name = "b", .url = "https://s3cret:s3cret@two.example.org"},
                     {.name = "c", .url = "http://[::1]:81?key=s3cret"},
                     {.name = "d", .url = "https://three.example.org", .user = "u", .password = "s3cret"}},
        .mqtt = {.url = "mqtts://broker.example.org", .user = "u", .password = "s3cret"}};

    QByteArray shown() const { return toBytes(config::show(present)); }
    Configuration apply(const QByteArray& toml) const { return config::planChange(view(toml), present).next; }

private slots:
    void noneIsShownOrInABackup()
    {
        QVERIFY2(!shown().contains("s3cret"), shown().constData());
        QCOMPARE(apply(shown()), present);

        const Configuration restored = config::withoutSecrets(present);
        QVERIFY(!toBytes(toStored(restored)).contains("s3cret"));
        QVERIFY(
            std::ranges::all_of(restored.channels, [](const Channel& each) { return lacksSecrets(each); }));
        QVERIFY(lacksSecrets(restored.mqtt));
        const config::Change again = config::planChange(config::show(restored), restored);
        QCOMPARE(again.next, restored);
        QCOMPARE(again.summary.lackingSecrets.size(), 5);
    }

    void theyStayWithTheirChannelWhenNamesAreSwapped()
    {
        Configuration expected = present;
        std::swap(expected.channels[0].name, expected.channels[1].name);
        ++expected.version;
        QCOMPARE(apply(shown().replace("\"a\"", "'b'").replace("\"b\"", "'a'")), expected);
        QCOMPARE(apply(shown().replace("https://one.example.org", "HTTPS://One.example.org:443")), present);
    }

    void noneFollowsAChange_data()
    {
        QTest::addColumn<QByteArray>("toml");
        QTest::addColumn<QString>("message");
        const auto row = [&](const char* before, const char* after, const char* message) {
            QTest::newRow(after) << shown().replace(before, after) << message;
        };
        row("two.example.org", "two.example.net", "url: the URL has another");
        row("https://two", "http://two", "url: the URL has another");
        row(":81", ":82", "url: the URL has another");
        row("three.example.org", "three.example.org:8443", "password: the URL has another");
        row("three.example.org", "three.example.org@example.net", "password: the URL has another");
        row("one.example.org/<secret of a>", "example.net/new", "token: the URL has another");
        row("mqtts:", "mqtt:", "password: the URL has another");
        row("<secret of b>", "<secret of a>", "url: the URL has another");
        row("<secret of b>", "<secret of e>", "url: stands for a secret");
        row("<secret of b>", "more/<secret of b>", "url: mixes");
        row("<secret of d>", "<secret of d>x", "password: mixes");
    }

    void noneFollowsAChange()
    {
        QFETCH(QByteArray, toml);
        QFETCH(QString, message);
        REGWATCH_CONTAINS(test::errorMessage([&] { apply(toml); }), message);
        REGWATCH_CONTAINS(test::errorMessage([&] { config::channelToTest("a", view(toml), present); }),
                          message);
    }

    void noneIsQuotedInAMistake()
    {
        for (const char* line :
             {"token = t4242", "token = 42424242424242424242424242", "token = ['x', 4242e4242]",
              "token = [0x42424242424242424242]", "token = [-9942424242424242424]", "token = [t4242]",
              "token = 'a' 4242", "t4242==", "token = 'a 4242'", "url = 'https://a:4242:b/4242'",
              "url = '4242'"}) {
            const QString message = test::errorMessage([&] { apply(QByteArray("[[channel]]\n") + line); });
            QVERIFY2(message.contains("line 2") && !message.contains("42"), qPrintable(message));
        }
    }
};

REGWATCH_TEST(SecretsTest)
#include "secrets_test.moc"
