#include "core/base/limits.h"
#include "core/notify/channel_type.h"
#include "core/notify/notifier.h"
#include "core/protocol/stats.h"
#include "core/text/alert_text.h"
#include "tests/support/error_message.h"
#include "tests/support/test_suite.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace regwatch::test {

class MessageTest : public QObject {
    Q_OBJECT

    static Alert alertOn(const QByteArray& name)
    {
        return {"id1", WallTime(24h), false, {{AlertGroup::Kind::Silent, name, 1, 1, {name}}}};
    }

    static QByteArray webhookBody(const Alert& alert, qint64 lost, WallTime now, const QUrl& url)
    {
        return webhookType.compose({.url = url.toEncoded()}, {alert, now, lost}).body;
    }

    static QString textOf(const Alert& alert, qint64 lost = 0, Duration delay = {})
    {
        return QJsonDocument::fromJson(webhookBody(alert, lost, alert.time + delay, {}))["text"].toString();
    }

private slots:
    void namesCannotBecomeMentionsOrMarkup_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("shown");
        QTest::newRow("ordinary") << "site_3.gw-7/温度"
                                  << "site_3.gw-7/温度";
        QTest::newRow("emphasis") << "*a* _b_ ~c~ [d](e) :fire:"
                                  << "*a* _b_ ~c~ [d](e) :fire:";
        QTest::newRow("Slack") << "<!channel> <@U1> &lt;"
                               << "‹!channel› ‹＠U1› ＆lt;";
        QTest::newRow("Discord, Mattermost") << "@everyone"
                                             << "＠everyone";
        QTest::newRow("Google Chat, Teams") << "<users/all><at>x</at>"
                                            << "‹users/all›‹at›x‹/at›";
        QTest::newRow("ends the span") << "a` **b** `\\"
                                       << "aˋ **b** ˋ＼";
        QTest::newRow("link") << "http://a.example"
                              << "http꞉//a.example";
        QTest::newRow("line and direction")
            << QString(u'a') + QChar(0x2028) + QChar(0x202e) << "a\\u2028\\u202e";
        QTest::newRow("placeholders") << "%1 %2 %n"
                                      << "%1 %2 %n";
    }

    void namesCannotBecomeMentionsOrMarkup()
    {
        QFETCH(QString, name);
        QFETCH(QString, shown);
        const Alert alert = alertOn(name.toUtf8());
        QCOMPARE(textOf(alert), '`' + shown + "`: silent");
        QCOMPARE(decodeAlert(view(webhookBody(alert, 0, alert.time, {}))), alert);
    }

    void saysWhenItIsLateOrOthersWereLost()
    {
        QCOMPARE(textOf(alertOn("a"), 2, 5min),
                 "Earlier alerts that could not be delivered: 2. See the incidents.\n"
                 "Delayed, from 1970-01-02T00:00:00.000Z:\n`a`: silent");
    }

    void googleChatGetsTheTextAlone()
    {
        const Alert alert = alertOn("a");
        QCOMPARE(webhookBody(alert, 0, alert.time, parseWebhookUrl("https://Chat.GoogleApis.com/v1/x")),
                 R"({"text":"`a`: silent"})");
    }

    void theLongestNamesMakeABoundedMessage()
    {
        const QByteArray name(limits::nameBytes, '"');
        const Alert alert{.groups = QList<AlertGroup>(
                              12, AlertGroup{AlertGroup::Kind::Back, name, 5, 10, {name}, 5, {name}})};
        QVERIFY(textOf(alert).size() <= 2000);
        REGWATCH_CONTAINS(textOf(alert), "\nLines left out: ");
        QVERIFY(webhookBody(alert, 0, alert.time, {}).size() < 80'000);
    }

    void rhythmsReadNaturally()
    {
        QCOMPARE(rhythmText(58'010ms, 62'980ms, 60s), "refreshes every 58-63 s; its TTL is 60 s");
        QCOMPARE(rhythmText(59'800ms, 60'300ms, 60s, QLocale(QLocale::German)),
                 "refreshes every 59,8-60,3 s; its TTL is 60 s");
        QCOMPARE(rhythmText(15min, 16min, 15min), "refreshes every 15-16 min; its TTL is 15 min");
        QCOMPARE(rhythmText(25h, 25h, 24h), "refreshes every 25 h; its TTL is 24 h");
    }

    void urlsAreTakenAsPeoplePasteThem()
    {
        const QUrl clean("https://chat.example/hooks/Ab%2F?k=v%3D");
        QCOMPARE(parseWebhookUrl(QChar(0xfeff) + QString(" HTTPS://Chat.Example/hooks/Ab%2F?k=v%3D\r\n")),
                 clean);
        QCOMPARE(parseWebhookUrl(" \n"), QUrl());
    }

    void aBadUrlIsExplainedButNotShown_data()
    {
        QTest::addColumn<QString>("url");
        QTest::addColumn<QString>("cause");
        QTest::newRow("no scheme") << "chat.example/s3cret"
                                   << "must start with https://";
        QTest::newRow("a file") << "file:///s3cret"
                                << "must start with https://";
        QTest::newRow("no host") << "https:///s3cret"
                                 << "host";
        QTest::newRow("port") << "https://chat.example:s3cret/"
                              << "port";
        QTest::newRow("port zero") << "https://chat.example:0/s3cret"
                                   << "port";
        QTest::newRow("placeholder") << "https://chat.example/<secret of north>"
                                     << "space";
        QTest::newRow("wrapped") << "https://chat.example/s3cret\nmore"
                                 << "space";
        QTest::newRow("fragment") << "https://chat.example/s3cret#more"
                                  << "%23";
    }

    void aBadUrlIsExplainedButNotShown()
    {
        QFETCH(QString, url);
        QFETCH(QString, cause);
        const QString message = errorMessage([&] { parseWebhookUrl(url); });
        REGWATCH_CONTAINS(message, cause);
        QVERIFY(!message.contains("s3cret"));
    }

    void retryAfterIsSecondsOrADate()
    {
        const WallTime now(24h);
        QCOMPARE(parseRetryAfter("120", now), 2min);
        QCOMPARE(parseRetryAfter("Fri, 02 Jan 1970 00:01:30 GMT", now), 90s);
        QCOMPARE(parseRetryAfter("99999999999999999999", now), 1h);
        for (const char* header : {"", "soon", "-5", "nan", "Thu, 01 Jan 1970 00:00:00 GMT"})
            QCOMPARE(parseRetryAfter(header, now), 0s);
    }
};

REGWATCH_TEST(MessageTest)

} // namespace regwatch::test

#include "message_test.moc"
