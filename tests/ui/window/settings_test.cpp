#include "core/config/validation.h"
#include "tests/support/error_message.h"
#include "tests/support/test_suite.h"
#include "tests/ui/window/window_fixture.h"

#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

using namespace regwatch;

namespace {

constexpr const char* savedSettings = "[[channel]]\n"
                                      "name = 'north'\n"
                                      "type = 'ntfy'\n"
                                      "url = 'https://ntfy.example.org/topic-s3cret'\n"
                                      "token = 'token-s3cret'\n"
                                      "[[rule]]\n"
                                      "name = 'too warm'\n"
                                      "match = '*.temp'\n"
                                      "when = '> -15'\n"
                                      "[[rule]]\n"
                                      "name = 'flat'\n"
                                      "when = 'battery < 10'\n";

/// Pages have fields of the same names, so these go by what is on screen.
class SettingsFixture : public test::WindowFixture {
public:
    explicit SettingsFixture(const char* toml = savedSettings, bool readOnly = false)
        : WindowFixture({}, readOnly)
    {
        source.configuration = config::planChange(toml, {}).next;
    }

    template <typename Widget = QWidget>
    Widget* shown(const QString& name) const
    {
        for (Widget* widget : dialog()->findChildren<Widget*>(name)) {
            if (widget->isVisible())
                return widget;
        }
        return nullptr;
    }
    QString label(const QString& name) const
    {
        return shown<QLabel>(name) ? shown<QLabel>(name)->text() : "";
    }

    void open(const QString& page = "Rules")
    {
        choose({"Settings", "Server Settings…"});
        QTRY_VERIFY(dialog() && shown("pages"));
        pick("pages", page);
    }
    void pick(const QString& listName, const QString& text) const
    {
        const auto* list = shown<QListWidget>(listName);
        const QListWidgetItem* item = list->findItems(text, Qt::MatchEndsWith).value(0);
        QVERIFY2(item, qPrintable(text));
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(item).center());
    }
    void enter(const QString& key, const QString& text) const
    {
        QVERIFY2(shown(key), qPrintable(key));
        shown(key)->setFocus();
        press("Ctrl+A");
        press("Backspace");
        typeOn(text);
    }
    /// Follows the focus past each Tab.
    void typeOn(const QString& text) const
    {
        for (const QChar character : text)
            type(character);
    }
    void save() const
    {
        click("Save");
        QTRY_VERIFY2(!dialog(), qPrintable(visibleText()));
    }
    Configuration& saved() { return source.configuration; }
};

} // namespace

class SettingsTest : public QObject {
    Q_OBJECT

private slots:
    void opensWithTheKeyboardOnItsPages()
    {
        SettingsFixture fixture;
        fixture.press("Ctrl+,");
        QTRY_VERIFY(fixture.shown("pages"));
        fixture.press("Down");
        QVERIFY(fixture.visibleText().contains("A channel tells somebody"));
    }

    void aNewRuleIsCountedAsItIsTyped()
    {
        SettingsFixture fixture("version = 0");
        for (int index = 0; index < 3000; ++index) // several slices
            fixture.source.put("hall.lamp" + QByteArray::number(index));
        fixture.source.put("a.temp", "-9.5");
        Row held = test::activeRow("b.temp", "-20");
        held.held = "5";
        fixture.source.put(held);
        fixture.source.put("c.temp", "3");
        fixture.source.expire("c.temp");
        fixture.source.put("test.temp", "3");
        fixture.source.put("d.level", "3");
        fixture.open();
        fixture.click("Add");
        fixture.typeOn("too warm\t*.temp");
        fixture.press("Return");
        fixture.typeOn("nothing\ttest.*\t");
        QTRY_COMPARE(fixture.label("matching"), "3 registers match: a.temp, b.temp, c.temp");
        fixture.typeOn("> -15");
        QTRY_COMPARE(fixture.label("firing"), "1 would fire now: a.temp = -9.5");
        fixture.source.put("a.temp", "-18");
        QTRY_COMPARE(fixture.label("firing"), "None would fire now.");
        fixture.typeOn("\t10 m");
        fixture.save();
        QCOMPARE(fixture.saved().rules,
                 (QList<Rule>{{"too warm", {{"*.temp", "nothing"}, {"test.*"}}, "> -15", 10min}}));
    }

    void aMistakeIsShownByItsFieldOnItsPage()
    {
        SettingsFixture fixture;
        fixture.open();
        fixture.enter("for", "5");
        REGWATCH_CONTAINS(fixture.label("for note"), "has no unit");
        fixture.pick("sections", "flat");
        fixture.pick("pages", "Channels");
        fixture.click("Save");
        QCOMPARE(fixture.dialog()->focusWidget(), fixture.shown("for"));
        QCOMPARE(fixture.shown<QLineEdit>("for")->text(), "5");
        QCOMPARE(fixture.saved().version, 1U);
        fixture.enter("for", "5m");
        fixture.save();
        QCOMPARE(fixture.saved().rules[0].lasting, 5min);
    }

    void secretsSurviveARenameButNotAnotherHost()
    {
        SettingsFixture fixture;
        fixture.open("Channels");
        for (const QLineEdit* field : fixture.dialog()->findChildren<QLineEdit*>())
            QVERIFY(!field->text().contains("s3cret"));
        fixture.enter("name", "North team");
        fixture.save();
        QCOMPARE(fixture.saved().channels[0].name, "North team");
        QCOMPARE(fixture.saved().channels[0].url, "https://ntfy.example.org/topic-s3cret");
        QCOMPARE(fixture.saved().channels[0].token, "token-s3cret");

        fixture.open("Channels");
        fixture.press("Tab");
        QTest::mouseClick(fixture.shown("url"), Qt::LeftButton);
        QTRY_VERIFY(fixture.shown<QLineEdit>("url")->hasSelectedText());
        fixture.typeOn("https://other.example.org/x");
        REGWATCH_CONTAINS(fixture.label("token note"), "type this secret again");
        fixture.enter("token", "");
        fixture.save();
        QCOMPARE(fixture.saved().channels[0].url, "https://other.example.org/x");
        QCOMPARE(fixture.saved().channels[0].token, "");
    }

    void theFormFitsTheTypeAndTestsWhatIsNotSaved()
    {
        SettingsFixture fixture;
        fixture.source.testResult = {false, "the receiver answered HTTP 403"};
        fixture.open("Channels");
        QVERIFY(!fixture.shown("from"));
        fixture.enter("url", "https://ntfy.example.org/other");
        fixture.click("Send Test");
        QTRY_COMPARE(fixture.label("answer"), "Not delivered: the receiver answered HTTP 403");
        QCOMPARE(fixture.source.testedChannels.last().url, "https://ntfy.example.org/other");
        QCOMPARE(fixture.source.testedChannels.last().token, "token-s3cret");
        QCOMPARE(fixture.saved().version, 1U);

        fixture.shown("type")->setFocus();
        fixture.press("Down");
        QVERIFY(fixture.shown("from") && !fixture.shown("token"));
        QVERIFY(!fixture.label("answer").contains("403"));
        fixture.enter("url", "smtps://mail.example.org\tme@example.org");
        fixture.click("Send Test");
        QCOMPARE(fixture.label("to note"), "Is required");
        fixture.typeOn("you@example.org");
        fixture.save();
        QCOMPARE(fixture.saved().channels[0], (Channel{.name = "north",
                                                       .type = Channel::Type::Email,
                                                       .url = "smtps://mail.example.org",
                                                       .from = "me@example.org",
                                                       .to = {"you@example.org"}}));
    }

    void twoEditorsLoseNothing()
    {
        SettingsFixture fixture;
        fixture.open();
        fixture.enter("when", "> -12");
        fixture.pick("sections", "flat");
        fixture.click("Remove");

        Configuration& theirs = fixture.saved();
        theirs.version = 2;
        theirs.rules[0].when = "> -10";
        theirs.rules[0].lasting = 1h;
        theirs.rules.append({"door", {}, "= open"});
        theirs.channels.clear();
        theirs.mqtt.url = "mqtt://broker.example.org";
        Configuration expected = theirs;
        fixture.click("Save");
        QTRY_COMPARE(fixture.label("when note"), "Somebody else has set this to “> -10” meanwhile.");
        QCOMPARE(fixture.saved(), expected);
        fixture.save();
        expected.version = 3;
        expected.rules[0].when = "> -12";
        expected.rules.removeAt(1);
        QCOMPARE(fixture.saved(), expected);
    }

    void aRemovalThatMeetsAChangeIsPointedOut()
    {
        SettingsFixture fixture;
        fixture.open();
        fixture.enter("when", "> -12");
        fixture.pick("sections", "flat");
        fixture.click("Remove");
        fixture.saved().version = 2;
        fixture.saved().rules = {{"flat", {}, "battery < 5"}};
        fixture.click("Save");
        QTRY_VERIFY(fixture.label("name note").contains("Saving brings it back"));
        fixture.pick("sections", "flat");
        REGWATCH_CONTAINS(fixture.label("name note"), "You removed this");
        fixture.save();
        QCOMPARE(fixture.saved().rules.size(), 2);
    }

    void editsOutlastAnOutageAndAreNotDiscardedUnasked()
    {
        SettingsFixture fixture;
        fixture.open();
        fixture.enter("when", "> 0");
        fixture.source.setFailure(Error("gone", Error::Kind::Unavailable));
        QTRY_COMPARE(fixture.label("problem"), "The server is not connected.");
        fixture.press("Escape");
        REGWATCH_CONTAINS(fixture.visibleText(), "Discard your changes?");
        fixture.click("Cancel");
        fixture.source.setFailure({});
        fixture.session->feed()->retryNow();
        QTRY_VERIFY(fixture.shown("submit")->isEnabled());
        fixture.save();
        QCOMPARE(fixture.saved().rules[0].when, "> 0");
    }

    void aRestoredChannelSaysWhatItLacks()
    {
        SettingsFixture fixture;
        fixture.saved() = config::withoutSecrets(fixture.saved());
        fixture.open("Channels");
        REGWATCH_CONTAINS(fixture.label("url note"), "Type this again");
        REGWATCH_CONTAINS(fixture.label("token note"), "Type this again");
    }

    void aReadOnlyWindowOnlyShows()
    {
        SettingsFixture fixture(savedSettings, true);
        fixture.open();
        fixture.enter("when", "> 0");
        QCOMPARE(fixture.shown<QLineEdit>("when")->text(), "> -15");
        QCOMPARE(fixture.label("problem"), "The window is read-only.");
        QVERIFY(!fixture.shown("submit")->isEnabled());
        fixture.press("Escape");
        QVERIFY(!fixture.dialog());
    }

    void aViewerIsToldWhyNot()
    {
        SettingsFixture fixture;
        fixture.source.status.role = Role::Viewer;
        QTRY_VERIFY(fixture.session->isViewer());
        fixture.choose({"Settings", "Server Settings…"});
        REGWATCH_CONTAINS(fixture.visibleText(), "takes an operator's token");
        QVERIFY(!fixture.shown("pages") && !fixture.shown("submit")->isEnabled());
    }

    void theWindowSaysWhenNobodyWillBeTold()
    {
        SettingsFixture fixture("version = 0");
        QTRY_VERIFY(fixture.visibleText().contains("nobody will be told"));
        fixture.click("Set Up a Channel…");
        QTRY_VERIFY(fixture.visibleText().contains("A channel tells somebody"));
        fixture.press("Escape");
        fixture.source.status.alerts.channels = {{"--webhook 1"}};
        QTRY_VERIFY(!fixture.visibleText().contains("nobody will be told"));
    }
};

REGWATCH_TEST(SettingsTest)
#include "settings_test.moc"
