#include "core/notify/channel_type.h"
#include "tests/support/error_message.h"
#include "tests/support/test_suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace regwatch::test {

class FormatsTest : public QObject {
    Q_OBJECT

    static Notice noticeOn(const QByteArray& name)
    {
        return {{.id = "id1",
                 .groups = {{.branch = name, .count = 1, .total = 1, .names = {name}, .incident = 7}}}};
    }
    /// Twelve lines that are as long as lines get.
    static Notice longestNotice(const QByteArray& character)
    {
        const QByteArray text = character.repeated(500);
        const QByteArrayList names(5, text);
        return {{.groups = QList<AlertGroup>(12, {.kind = AlertGroup::Kind::Back,
                                                  .branch = text,
                                                  .count = 5,
                                                  .total = 99,
                                                  .names = names,
                                                  .stillSilent = 5,
                                                  .stillSilentNames = names,
                                                  .refusal = text})}};
    }

private slots:
    void usersTextStaysText_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("shown");
        QTest::newRow("ordinary") << "site_3.gw-7/温度 < 10, <5, <=-3 & %1"
                                  << "site_3.gw-7/温度 < 10, <5, <=-3 & %1";
        QTest::newRow("mentions") << "<at>x</at> <!here> @all" << "‹at>x‹/at> ‹!here> ＠all";
        QTest::newRow("links") << "https://a.example WWW.example [a](b)"
                               << "https꞉//a.example WWW․example [a］(b)";
        QTest::newRow("card function") << "{{DATE(x)}}" << "｛｛DATE(x)}}";
        QTest::newRow("line break") << "a\r\nBcc: b" << "a\\u000d\\u000aBcc: b";
    }
    void usersTextStaysText()
    {
        QFETCH(QString, text);
        QFETCH(QString, shown);
        Notice notice = noticeOn(text.toUtf8());
        QCOMPARE(plainLines(notice), QStringList{shown + ": silent [incident 7]"});
        QCOMPARE(headline(notice), shown + ": silent");

        notice.incidents = {{{.id = 7,
                              .kind = Incident::Kind::Rule,
                              .branch = "a",
                              .count = 1,
                              .names = {"a"},
                              .rule = "warm",
                              .value = text.toUtf8()}}};
        const QJsonValue alert = QJsonDocument::fromJson(alertmanagerType.compose({}, notice).body)[0];
        REGWATCH_CONTAINS(alert["annotations"]["summary"].toString(), shown);
        QCOMPARE(alert["labels"]["rule"], "warm");
    }

    void ntfyGetsATitleAndIsUrgentOnlyForBadNews()
    {
        Notice notice = noticeOn("Kühl");
        Payload payload = ntfyType.compose({}, notice);
        QCOMPARE(payload.body, "Kühl: silent [incident 7]");
        QVERIFY(payload.headers.contains("X-Title: =?UTF-8?B?S8O8aGw6IHNpbGVudA==?="));
        QVERIFY(payload.headers.contains("X-Priority: high"));

        notice = noticeOn("a");
        notice.alert.groups[0].kind = AlertGroup::Kind::Back;
        notice.alert.groups.append(notice.alert.groups[0]);
        payload = ntfyType.compose({}, notice);
        QVERIFY(payload.headers.contains("X-Title: a: back (+1)"));
        QVERIFY(!payload.headers.contains("X-Priority: high"));
    }

    void teamsGetsACardWithoutMarkdown()
    {
        const QJsonDocument message = QJsonDocument::fromJson(teamsType.compose({}, noticeOn("**a**")).body);
        QCOMPARE(message["type"], "message");
        QCOMPARE(message["attachments"][0]["contentType"], "application/vnd.microsoft.card.adaptive");
        const QJsonValue card = message["attachments"][0]["content"];
        QCOMPARE(card["type"], "AdaptiveCard");
        QCOMPARE(card["body"][1]["type"], "RichTextBlock");
        QCOMPARE(card["body"][1]["inlines"][0].toObject(),
                 (QJsonObject{{"type", "TextRun"}, {"text", "**a**: silent [incident 7]"}}));
    }

    void theLongestAlertsStayWithinTheReceiversLimits()
    {
        for (const char* character : {"\"", "温", "@", "\u00ad"}) {
            const Notice notice = longestNotice(character);
            const QByteArray message = ntfyType.compose({}, notice).body;
            QVERIFY(message.size() > 1000 && message.size() < 4096 && message.isValidUtf8());
            REGWATCH_CONTAINS(message, "\nLines left out: ");
            QVERIFY(teamsType.compose({}, notice).body.size() < 28'000);
            for (const QByteArray& line : emailType.compose({}, notice).body.split('\n'))
                QVERIFY(line.size() < 998);
        }
    }

    void channelsGiveOneAlertDifferentMessageIds()
    {
        const auto idFrom = [](const QByteArray& name) {
            const QByteArray mail =
                emailType.compose({.name = name, .from = "a@example.org"}, noticeOn("a")).body;
            return mail.mid(mail.indexOf("Message-ID: ")).split('\r').first();
        };
        QVERIFY(idFrom("north").endsWith("@example.org>"));
        QVERIFY(idFrom("north") != idFrom("south"));
    }
};

REGWATCH_TEST(FormatsTest)

} // namespace regwatch::test

#include "formats_test.moc"
