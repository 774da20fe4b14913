#include "tests/support/raw_client.h"
#include "tests/support/test_suite.h"
#include "tests/ui/window/desktop_fixture.h"
#include "ui/window/preferences.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>
#include <QListWidget>
#include <QTcpServer>

using namespace regwatch;
using test::DesktopFixture;
using test::RawClient;

class NetworkPageTest : public QObject {
    Q_OBJECT

    using Reach = ui::NetworkSettings::Reach;

    static void openPage(const DesktopFixture& fixture)
    {
        QTRY_VERIFY(!fixture.liveUrl().isEmpty());
        fixture.press("Ctrl+,");
        const auto* pages = fixture.find<QListWidget>("pages");
        QTRY_VERIFY(pages->isVisible());
        const QListWidgetItem* title = pages->findItems("Network", Qt::MatchExactly).first();
        QTest::mouseClick(pages->viewport(), Qt::LeftButton, {}, pages->visualItemRect(title).center());
    }

    static QByteArray copied(const DesktopFixture& fixture, const QString& button)
    {
        fixture.click(button);
        return QGuiApplication::clipboard()->text().toUtf8();
    }

    static int statusOf(const QString& url, const QByteArray& token, const QByteArray& target = "/consumer")
    {
        return RawClient(url).request("GET", target, {}, {"Authorization: Bearer " + token}).status;
    }

    /// Another address of this machine, which a server on localhost does not answer.
    static QString outside(const DesktopFixture& fixture)
    {
        return fixture.builtInUrl().replace("127.0.0.1", "127.0.0.2");
    }

private slots:
    void opensTheServerWithTokensAndClosesItAgain()
    {
        DesktopFixture fixture;
        fixture.launch();
        RawClient(fixture.builtInUrl()).get("/ping/before");
        QVERIFY(!RawClient(outside(fixture)).isConnected());
        openPage(fixture);
        fixture.click("The network, with tokens");
        fixture.click("Apply");
        QCOMPARE(RawClient(outside(fixture)).get("/consumer").status, 401);
        QCOMPARE(fixture.dialog()->focusWidget()->accessibleName(), "Command for a device");
        QCOMPARE(QFile::permissions(ui::tokensPath()) & 0xFF, 0);

        const QRegularExpression command("^curl -H .Authorization: Bearer (\\w{48}). .http:/+[^/]+(/.+).$");
        const QRegularExpressionMatch line = command.match(copied(fixture, "Copy"));
        const QByteArray device = line.captured(1).toUtf8();
        QCOMPARE(statusOf(outside(fixture), device, line.captured(2).toUtf8()) / 100, 2);
        QTRY_COMPARE(fixture.shownNames(), QStringList({"before", "temperature"}));
        QCOMPARE(statusOf(outside(fixture), device, "/operator/config"), 403);
        QCOMPARE(statusOf(outside(fixture), copied(fixture, "Copy Operator's Token"), "/operator/config"),
                 200);
        QVERIFY(!test::fileContents(ui::Preferences().fileName()).contains(device));

        fixture.launch();
        QCOMPARE(statusOf(outside(fixture), device), 200);
        openPage(fixture);
        fixture.click("Make New Tokens…");
        fixture.click("Replace");
        QCOMPARE(statusOf(outside(fixture), device), 401);
        QCOMPARE(statusOf(outside(fixture), copied(fixture, "Copy Viewer's Token")), 200);

        fixture.click("This computer only");
        fixture.click("Save");
        QTRY_VERIFY(!fixture.dialog());
        QVERIFY(!RawClient(outside(fixture)).isConnected());
        QCOMPARE(RawClient(fixture.builtInUrl()).get("/consumer").status, 200);
    }

    void aPortThatCannotBeHadChangesNothing()
    {
        DesktopFixture fixture;
        QTcpServer other;
        QVERIFY(other.listen(QHostAddress::LocalHost));
        fixture.launch();
        openPage(fixture);
        fixture.click("The network, with tokens");
        for (const char* typed : {"", "0", "70000", "80a"}) {
            fixture.fill("port", typed);
            fixture.click("Apply");
            QVERIFY(fixture.visibleText().contains("from 1 to 65535"));
        }
        fixture.fill("port", QString::number(other.serverPort()));
        fixture.click("Save");
        QVERIFY(fixture.visibleText().contains(QString("port %1 is in use").arg(other.serverPort())));
        QCOMPARE(RawClient(fixture.builtInUrl()).get("/consumer").status, 200);
        QVERIFY((ui::NetworkSettings::saved() == ui::NetworkSettings{Reach::Local, fixture.port.number()}));

        const test::ReservedPort free;
        fixture.click("This computer only");
        fixture.fill("port", QString(" %1 ").arg(free.number()));
        fixture.click("Apply");
        QCOMPARE(QUrl(fixture.liveUrl()).port(), free.number());
        QCOMPARE(RawClient(fixture.liveUrl()).get("/consumer").status, 200);
    }

    void aTokensFileThatCannotBeUsedChangesNothing()
    {
        DesktopFixture fixture;
        fixture.launch();
        openPage(fixture);
        fixture.click("The network, with tokens");
        for (const auto& [line, cause] : {std::pair{"guest a", "line 1"}, {"device a prefix=b", "restart"}}) {
            QFile tokens(ui::tokensPath());
            QVERIFY(tokens.open(QIODevice::WriteOnly) && tokens.write(line) > 0 && tokens.flush());
            fixture.click("Apply");
            QVERIFY2(fixture.visibleText().contains(cause), qPrintable(fixture.visibleText()));
            QVERIFY(!RawClient(outside(fixture)).isConnected());
        }
    }

    void flagsAndTheDemoAreLeftAlone()
    {
        DesktopFixture fixture;
        ui::NetworkSettings{Reach::Tokens, fixture.port.number()}.save();
        for (const auto& [flag, reason] :
             {std::pair{"--store=memory", "flags win"}, {"--demo", "the demo"}}) {
            fixture.launch({"--listen", "localhost:0", flag});
            openPage(fixture);
            QVERIFY(fixture.visibleText().contains(reason) && !fixture.find<QLineEdit>("port")->isVisible());
            QVERIFY(!RawClient(outside(fixture)).isConnected());
        }
    }

    void aCopiedCommandWorksUnderTheTokensFlag()
    {
        DesktopFixture fixture;
        ui::makeTokens();
        fixture.launch({"--listen", "localhost:0", "--tokens", ui::tokensPath()});
        QTRY_VERIFY(fixture.visibleText().contains("No registers yet"));
        QVERIFY(copied(fixture, "Copy Command").contains("$REGWATCH_TOKEN"));
    }

    void onlyAClearChoiceMeansOpen()
    {
        const DesktopFixture fixture;
        ui::NetworkSettings{Reach::Open, 9000}.save();
        QVERIFY(
            (ui::NetworkSettings::saved().toFlags() == http::AccessOptions{.listen = ":9000", .open = true}));
        ui::Preferences().setValue("network/reach", 2);
        ui::Preferences().setValue("network/port", 70000);
        QVERIFY(ui::NetworkSettings::saved().toFlags() == http::AccessOptions{.listen = "localhost:8080"});
    }
};

REGWATCH_TEST(NetworkPageTest)
#include "network_page_test.moc"
