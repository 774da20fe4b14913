#include "core/config/change.h"
#include "core/config/draft.h"
#include "tests/support/error_message.h"
#include "tests/support/test_suite.h"

#include <QRandomGenerator>

using namespace regwatch;

class TomlTest : public QObject {
    Q_OBJECT

    static Configuration read(const QByteArray& toml, const Configuration& present = {})
    {
        return config::planChange(view(toml), present).next;
    }
    static QString mistakes(const QByteArray& toml, const Configuration& present = {})
    {
        return test::errorMessage([&] { read(toml, present); });
    }
    static QByteArray rules(int count, const QByteArray& more = {})
    {
        QByteArray toml;
        for (int index = 0; index < count; ++index)
            toml += "[[rule]]\nname = 'r" + QByteArray::number(index) + "'\nwhen = '> 1'\n" + more;
        return toml;
    }

    const QByteArray certificate = "a \"\"\"\\\n-----BEGIN CERTIFICATE-----\nAAAA\n-----END CERTIFICATE-----";
    const QByteArray everyKey =
        "[[channel]]\nname = 'north'\ntype = 'ntfy'\nurl = 'https://ntfy.example.org/north'\n"
        "match = ['site3.*']\nexcept = 'site3.test.*'\nremind = '1h'\ntoken = 't'\n"
        "[[channel]]\nname = 'mail'\ntype = 'email'\nurl = 'smtps://mail.example.org'\nfrom = 'a@b'\n"
        "to = ['c@d', 'e@f']\nuser = 'u'\npassword = ' p '\nca_certificate = '''\n" +
        certificate +
        "\n'''\n"
        "[[rule]]\nname = 'too warm'\nmatch = '*.temp'\nwhen = '> -15'\nfor = '10m'\n"
        "[mqtt]\nurl = 'mqtt://broker.example.org'\ntopics = ['a/+/#']\nmin_ttl = '2m'\nuser = 'm'\n"
        "password = 'q'\n[[mqtt.ttl]]\nmatch = 'mqtt.a*'\nttl = '2d'\n";

private slots:
    void everyKeyIsReadAndShown()
    {
        const Configuration expected{
            1,
            {{"too warm", {{"*.temp"}}, "> -15", 10min}},
            {{"north",
              Channel::Type::Ntfy,
              "https://ntfy.example.org/north",
              {{"site3.*"}, {"site3.test.*"}},
              1h,
              {},
              {},
              "t"},
             {"mail",
              Channel::Type::Email,
              "smtps://mail.example.org",
              {},
              {},
              "u",
              " p ",
              {},
              "a@b",
              {"c@d", "e@f"},
              certificate}},
            {"mqtt://broker.example.org", {"a/+/#"}, 2min, "m", "q", {}, {{{{"mqtt.a*"}}, 48h}}}};
        QCOMPARE(read(everyKey), expected);
        QCOMPARE(read(toBytes(config::show(expected)), expected), expected);
        QCOMPARE(read("\xEF\xBB\xBF" + QByteArray(everyKey).replace("\n", "\r\n")), expected);
        QCOMPARE(read(QByteArray(everyKey)
                          .replace("type = 'ntfy'", "Type=' ＮＴＦＹ '")
                          .replace("[[rule", "[[RULE")
                          .replace("too warm", "too\u00a0warm")),
                 expected);
    }

    void aMistakeNamesItsLineAndKey_data()
    {
        QTest::addColumn<QByteArray>("toml");
        const auto row = [](const char* message, const QByteArray& toml) { QTest::newRow(message) << toml; };
        const auto edit = [&](const char* message, const char* before, const char* after) {
            row(message, QByteArray(everyKey).replace(before, after));
        };
        row("line 1: rules: is not one of", "[[rules]]");
        row("line 1: rule: must be written as [[rule]]", "[rule]");
        row("line 1: version: must be the number", "version = -1");
        row("line 1: has too many dots", QByteArray("a.").repeated(100'000) + "a = 1");
        row("line 5: name: is already taken", rules(1) + rules(1).replace("r0", "R0"));
        row("line 4: when: is given twice", rules(1, "when = '> 2'").replace("when = '> 1'", "WHEN = '> 1'"));
        row("line 1: for: is required", rules(1).replace("> 1", "unchanged"));
        row("line 1501: rule: there can be at most 500", rules(502));
        row("line 4: match: has more than 100",
            rules(1, "match = [" + QByteArray("'a',").repeated(101) + ']'));
        row("line 3: when: must be one text", rules(1).replace("'> 1'", "1"));
        row("line 3: when: give a whole condition", rules(1).replace("> 1", ">"));
        row("line 3: when: give a whole", rules(1).replace("> 1", "battery <"));
        row("line 3: when: \"unchanged\" stands alone", rules(1).replace("> 1", "temp Unchanged"));
        row("line 3: when: \"unchanged\" stands", rules(1).replace("> 1", "unchanged for 10m"));
        row("line 3: when: must be one comparison", rules(1).replace("> 1", "door = open and fan = off"));
        row("line 3: when: must be one comp", rules(1).replace("> 1", "temp/c > 3"));
        row("line 3: when: “>” needs a plain number", rules(1).replace("> 1", "> 1,5"));
        row("line 4: for: must be more than zero", rules(1, "for = '0s'").replace("> 1", "Unchanged"));
        row("line 3: when: not valid TOML: the closing quote", rules(1).replace("1'", "1"));
        row("line 3: when: not valid TOML: put the value in", rules(1).replace("'> 1'", "“> 1”"));
        row("line 3: when: not valid TOML: replace the no-break",
            rules(1).replace("when = ", "when =\u00a0"));
        edit("line 7: command: is not one of: name, type", "remind", "command");
        edit("line 7: remind: must not be negative", "'1h'", "'-1h'");
        edit("line 3: type: \"pager\" is not one of", "'ntfy'", "'pager'");
        edit("line 4: url: must start with https:// or http://", "https://ntfy", "file://ntfy");
        edit("line 4: url: must end in a topic", "org/north", "org/");
        edit("line 6: except: has an empty entry", "'site3.test.*'", "' '");
        edit("line 7: from: is not used", "remind", "from");
        edit("line 8: token: give either", "remind", "user");
        edit("line 14: to: each entry must be one", "c@d', 'e@f", "c@d, e@f");
        edit("line 15: user: contains a line end", "'u'", "\"u\\nv\"");
        edit("line 17: ca_certificate: contains a private key", "AAAA", "PRIVATE KEY");
        edit("line 17: ca_certificate: must be the certificate's own", "BEGIN", "ca.pem");
        edit("line 30: topics: \"+\" must be", "a/+/#", "a/#/b");
        row("line 2: user: needs a url", "[mqtt]\nuser = 'u'\npassword = 'p'");
        row("line 2: ca_certificate: needs a url", "[mqtt]\nca_certificate = '''" + certificate + "'''");
        row("line 2: url: stands for a secret", "[mqtt]\nurl = 'mqtt://hub/<secret>'\nuser = 'u'");
    }

    void aMistakeNamesItsLineAndKey()
    {
        QFETCH(QByteArray, toml);
        const QString message = mistakes(toml);
        QVERIFY2(message.startsWith(QTest::currentDataTag()) && !message.contains('\n'), qPrintable(message));
    }

    void theBrokerMayBeLeftToTheFlag()
    {
        const Configuration expected{.version = 1, .mqtt = {.topics = {"a/#"}, .minTtl = 2min}};
        QCOMPARE(read("[mqtt]\ntopics = 'a/#'\nmin_ttl = '2m'"), expected);
        QCOMPARE(read(toBytes(config::show(expected)), expected), expected);
    }

    void theBrokerMayBeAHostAlone()
    {
        QCOMPARE(read("[mqtt]\nurl = ' hub '").mqtt.url, "mqtt://hub");
        QCOMPARE(config::brokerToTest("[mqtt]\nurl = '192.0.2.7:1884'", {}).url, "mqtt://192.0.2.7:1884");
        QVERIFY(toBytes(config::show(read("[mqtt]\nurl = 'ada:s3cret@hub'")))
                    .contains("\"mqtt://hub/<secret>\""));
        QCOMPARE(mistakes("[mqtt]\nurl = 'mqtts:/hub'"), "line 2: url: must start with mqtts:// or mqtt://");
    }

    void aTestOfTheBrokerNamesAMistakeOnce()
    {
        QCOMPARE(test::errorMessage([] { config::brokerToTest("[[mqtt.ttl]]\nttl = 5", {}); }),
                 "line 2: ttl: must be one text in quotes");
    }

    void theLimitsLeaveRoom()
    {
        QCOMPARE(read(rules(500, "match = ['site3.*.freezer*.temp', 'site4.*']\nfor = '10m'\n")).rules.size(),
                 500);
        REGWATCH_CONTAINS(mistakes(QByteArray(config::mostBytes + 1, '#')), "larger than 256 KiB");
        // A quote takes one byte here and two when it is shown.
        REGWATCH_CONTAINS(mistakes(rules(200, "match = '" + QByteArray(1000, '"') + "'\n")), "larger than");
        QVERIFY(mistakes(rules(30, "x = 1\n")).endsWith("\nand 20 more"));
    }

    void aVersionGuardsAgainstOverwriting()
    {
        const Configuration first = read(rules(1));
        const Configuration second = read("version = 1\n" + rules(2), first);
        QCOMPARE(second.version, 2U);
        QCOMPARE(read("version = 1\n" + rules(2), second), second);
        REGWATCH_CONTAINS(mistakes("version = 1\n" + rules(3), second), "at version 2, not 1");
        QCOMPARE(config::planChange(view(rules(1)), second).summary.removed, QStringList{"rule \"r1\""});
        QCOMPARE(read("version = 2", second), Configuration{3});
    }

    void theSummarySaysThatTheBrokerIsGone()
    {
        const Configuration watching = read("[mqtt]\nurl = 'hub'\ntopics = ['a']");
        QCOMPARE(config::planChange("[mqtt]\ntopics = ['a']", watching).summary.removed,
                 QStringList{"mqtt.url"});
    }

    void aDamagedFileIsRefusedOrMakesTheRoundTrip()
    {
        const QByteArrayList pieces{"\"",     "'", "\\", "[",    "]",        "{",
                                    "=",      ".", ",",  "#",    "\n",       "\r",
                                    " ",      "<", "@",  "\xff", "é",        "\u00a0",
                                    "\u3000", "“", "😀", "1",    "<secret>", QByteArray(1, '\0')};
        QRandomGenerator random(15);
        int taken = 0;
        for (int round = 0; round < 1000; ++round) {
            QByteArray toml = everyKey;
            for (int edits = random.bounded(1, 3); edits > 0; --edits)
                toml.replace(random.bounded(toml.size()), random.bounded(3),
                             pieces[random.bounded(pieces.size())]);
            if (const QString message = mistakes(toml); message != "no error") {
                QVERIFY2(message.startsWith("line "), qPrintable(message));
                continue;
            }
            ++taken;
            const Configuration once = read(toml);
            QVERIFY2(read(toBytes(config::show(once)), once) == once, toml.constData());
        }
        QVERIFY(taken > 20);
    }
};

REGWATCH_TEST(TomlTest)
#include "toml_test.moc"
